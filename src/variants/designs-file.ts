// Designs on their way to another device: in a file of their own, or in a backup.
import * as v from 'valibot';
import { localDay } from '#lib/days.ts';
import { isTooDeep } from '#lib/json-depth.ts';
import { showNotice } from '#lib/notices.ts';
import { randomToken } from '#lib/random-token.ts';
import { readText } from '#lib/read-text.ts';
import { downloadText } from '#ui/download-text.ts';
import { SITE_NAME, SITE_SLUG } from '#lib/site.ts';
import { Design } from './design';
import { designStore } from './design-store';

export const DESIGNS_FORMAT = 'gamebar-designs';
const LARGEST_FILE_MB = 200;

const DesignsFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.check((json) => !isTooDeep(json)),
  v.object({ version: v.literal(1), designs: v.array(Design) }),
);

export function designsFileText(designs: readonly Design[]): string {
  return `${JSON.stringify({ format: DESIGNS_FORMAT, version: 1, designs }, null, 1)}\n`;
}

export function downloadDesigns(designs: readonly Design[], name?: string): void {
  const file = `${name || `${SITE_SLUG}-designs-${localDay(Date.now())}`}.json`;
  downloadText(file, designsFileText(designs), 'application/json');
}

/** Every design, for a file. A notice says if some could not be read. */
export async function designsToExport(): Promise<readonly Design[]> {
  await designStore.load();
  const text = 'The browser would not let its stored variants be read, so this file may lack some.';
  if (!designStore.isWhole) showNotice({ id: 'designs-unread', text, sticky: true });
  return designStore.list;
}

/** Those whose like is not on this device. */
export async function newDesigns(
  designs: readonly Design[],
  store = designStore,
): Promise<Design[]> {
  if (designs.length === 0) return [];
  await store.load();
  const textOf = (design: Design): string => JSON.stringify({ ...design, id: '', editedAt: 0 });
  const here = new Set(store.list.map(textOf));
  return designs.filter((design) => !design.isDeleted && !here.has(textOf(design)));
}

/** Each gets a new id, so that it replaces nothing. Says whether all were saved. */
export async function addDesigns(
  designs: readonly Design[],
  store = designStore,
): Promise<boolean> {
  const now = Date.now();
  for (const design of await newDesigns(designs, store)) {
    store.put({ ...design, id: randomToken(12), editedAt: Math.min(design.editedAt, now) });
  }
  return designs.length === 0 || store.save();
}

export async function isDesignsFile(file: File): Promise<boolean> {
  return /"format":\s*"gamebar-designs"/.test(await readText(file.slice(0, 200)));
}

/** Returns a message of success. Throws one that names the file and the fault. */
export async function importDesignsFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`${file.name}: it is over ${LARGEST_FILE_MB} MB, the most that it can be.`);
  }
  const read = v.safeParse(DesignsFile, await readText(file), { abortEarly: true });
  if (!read.success) {
    const place = v.getDotPath(read.issues[0])?.slice(0, 120);
    throw new Error(
      place
        ? `${file.name}: ${place} is wrong. The file is damaged, or from a newer ${SITE_NAME}.`
        : `${file.name}: it is cut short or was edited, and can no longer be read.`,
    );
  }
  const { length } = await newDesigns(read.output.designs);
  if (length === 0) return 'Every variant in this file is already in My variants.';
  if (!(await addDesigns(read.output.designs))) return 'Imported for this tab only. Keep the file.';
  return `Added ${length} to My variants.`;
}
