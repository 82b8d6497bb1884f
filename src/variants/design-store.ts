import * as v from 'valibot';
import { inStore } from '#device/database.ts';
import { readStorage, removeStorage, storageKeys, writeStorage } from '#device/storage.ts';
import { late, warnUnloaded } from '#lib/late.ts';
import { dismissNotice, showNotice } from '#lib/notices.ts';
import { randomToken } from '#lib/random-token.ts';
import { Design, type Contents } from './design';

/** Local storage holds a design until IndexedDB has it: only that can be written as a tab closes. */
const SPARE = 'gamebar_design:';
const UNSAVED = 'This browser will not save your variant. Export it before you leave this page.';
const ERASABLE = 'This browser may erase your variants after a week away. Export them to be safe.';
const migration = late(() => import('./old-designs'));

function readSpare(key: string): Design | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Design), readStorage(key));
  return read.success ? read.output : undefined;
}

/** One tab's view of the designs on this device. */
export class DesignStore extends EventTarget {
  /** The last edited comes first. */
  list: readonly Design[] = [];
  /** By id, with the deleted ones. */
  readonly known = new Map<string, Design>();
  /** False if the last `load` could not read IndexedDB. */
  isWhole = true;
  private readonly unsaved = new Set<string>();
  private saving = Promise.resolve(true);
  private tabs?: BroadcastChannel;

  /** Takes in whatever any tab, of any release, has stored. */
  async load(): Promise<void> {
    const stored = await inStore('designs', 'readonly', (all) => all.getAll()).catch(() => null);
    this.isWhole = stored !== null;
    stored?.forEach((json) => this.take(json));
    for (const spare of storageKeys(SPARE).map(readSpare)) if (spare) this.put(spare);
    if (storageKeys('gamebar_').some((key) => /_(variants|tuning|studio|levels)$/.test(key))) {
      const old = await migration.load().then((code) => code.oldDesigns(this.known), warnUnloaded);
      old?.forEach((design) => this.put(design));
    }
    await this.save();
  }

  /** Makes a design, or changes the one of that id. It is written after the caller has returned. */
  edit(contents: Contents, id = randomToken(12)): Design {
    const before = Math.max(this.list[0]?.editedAt ?? 0, this.known.get(id)?.editedAt ?? 0);
    const editedAt = Math.max(Date.now(), before + 1);
    return this.put({ ...contents, version: 1, id, editedAt });
  }

  put(design: Design): Design {
    if (this.list.length === 0 && !design.isDeleted) void askToKeep();
    this.take(design);
    this.unsaved.add(design.id);
    void this.save();
    return this.known.get(design.id) ?? design;
  }

  /** Resolves to whether every design will outlast this tab. */
  save(): Promise<boolean> {
    return (this.saving = this.saving.then(() => this.write()));
  }

  /** Says whether all that IndexedDB lacks is now in local storage. */
  keepSpares(): boolean {
    const kept = [...this.unsaved].map((id) => {
      // Another tab may have left a later copy there.
      this.take(readSpare(SPARE + id));
      return writeStorage(SPARE + id, JSON.stringify(this.known.get(id)));
    });
    return kept.every(Boolean);
  }

  private take(json: unknown): void {
    const { success, output: design } = v.safeParse(Design, json);
    if (!success || design.editedAt <= (this.known.get(design.id)?.editedAt ?? -1)) return;
    this.known.set(design.id, design);
    const live = [...this.known.values()].filter(({ isDeleted }) => !isDeleted);
    this.list = live.sort((one, other) => other.editedAt - one.editedAt);
  }

  private async write(): Promise<boolean> {
    this.tabs ??= this.listen();
    let isRefused = false;
    for (const id of Array.from(this.unsaved)) {
      const design = this.known.get(id) as Design;
      try {
        await inStore('designs', 'readwrite', async (store) => {
          const held: unknown = await store.get(id);
          const isRead = v.is(Design, held);
          if (held && !isRead) await store.put(held, `${id} unread ${Date.now()}`);
          if (!isRead || held.editedAt < design.editedAt) await store.put(design, id);
        });
        if (this.known.get(id) === design) this.unsaved.delete(id);
        if ((readSpare(SPARE + id)?.editedAt ?? Infinity) <= design.editedAt)
          removeStorage(SPARE + id);
      } catch {
        isRefused = true;
      }
      this.tabs.postMessage(design);
    }
    const isSafe = !isRefused || this.keepSpares();
    if (isSafe) dismissNotice('design-unsaved');
    else showNotice({ id: 'design-unsaved', text: UNSAVED, sticky: true });
    this.dispatchEvent(new Event('change'));
    return isSafe;
  }

  private listen(): BroadcastChannel {
    addEventListener('pagehide', () => this.keepSpares());
    document.addEventListener('visibilitychange', () => this.keepSpares());
    const tabs = new BroadcastChannel('gamebar_designs');
    tabs.addEventListener('message', ({ data }) => {
      this.take(data);
      this.dispatchEvent(new Event('change'));
    });
    return tabs;
  }
}

async function askToKeep(): Promise<void> {
  // The Storage API is absent on plain HTTP.
  const isKept = await navigator.storage?.persist().catch(() => false);
  if (!isKept) showNotice({ id: 'designs-erasable', text: ERASABLE });
}

export const designStore = new DesignStore();
