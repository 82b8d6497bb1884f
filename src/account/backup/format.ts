import * as v from 'valibot';
import { isTooDeep, MAX_JSON_DEPTH } from '#lib/json-depth.ts';
import { readText } from '#lib/read-text.ts';
import { Design } from '#variants/design.ts';
import { SITE_NAME } from '#lib/site.ts';
import { merge } from '../progress/merge';
import { progressSchema, type Progress } from '../progress/schema';
import { replaySchema, type Replays } from '../storage/replays';

const FORMAT = 'gamebar-backup';
const VERSION = 1;
/** Room for a long replay on each of a thousand boards. */
const LARGEST_BACKUP_MB = 200;
/** Several times what a real account can reach. More would crowd every other out of storage. */
const LARGEST_PROGRESS_CHARS = 2_000_000;

const backupSchema = v.object({
  progress: progressSchema,
  replays: v.optional(v.record(v.string(), replaySchema), {}),
  designs: v.optional(v.array(Design), []),
});
export type Backup = v.InferOutput<typeof backupSchema>;

/** Its message is meant for the player. */
export class BackupError extends Error {}

export function writeBackup(
  progress: Progress,
  replays: Replays,
  now: number,
  designs: readonly Design[] = [],
): string {
  const backup = {
    format: FORMAT,
    version: VERSION,
    exportedAt: new Date(now).toISOString(),
    // Merging leaves out whatever belongs to this browser alone.
    progress: merge(progress, {}),
    replays,
    designs,
  };
  // Plain ASCII survives being saved again in any encoding.
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(backup, undefined, 1).replace(/[\u007f-\uffff]/g, escape)}\n`;
}

function parseJson(text: string): unknown {
  if (text === '') throw new BackupError('This file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    throw new BackupError(
      text.includes(FORMAT)
        ? 'This backup is cut short or was edited: it is no longer valid JSON.'
        : `This file is not a backup from ${SITE_NAME}: it is not JSON.`,
    );
  }
}

export function readBackup(text: string): Backup {
  const json = parseJson(text.trim());
  if (isTooDeep(json)) {
    throw new BackupError(
      `This file is nested more than ${MAX_JSON_DEPTH} levels deep, which no backup is.`,
    );
  }
  if (v.is(v.looseObject({ format: v.literal('gamebar-designs') }), json)) {
    throw new BackupError('This file holds variants. Import it under My variants, in the library.');
  }
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), json)) {
    throw new BackupError(`This file is JSON, but not a backup from ${SITE_NAME}.`);
  }
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new BackupError(
      `This backup is from a newer ${SITE_NAME}. Reload the page and try again.`,
    );
  }
  const result = v.safeParse(
    v.object({ version: v.literal(VERSION), ...backupSchema.entries }),
    json,
    { abortEarly: true },
  );
  if (!result.success) {
    const place = v.getDotPath(result.issues[0])?.slice(0, 120);
    throw new BackupError(`This backup is damaged: ${place} is missing or wrong.`);
  }
  const { progress, replays, designs } = result.output;
  if (JSON.stringify(progress).length > LARGEST_PROGRESS_CHARS) {
    throw new BackupError('This backup holds more progress than an account has room for.');
  }
  return { progress, replays, designs };
}

export async function readBackupFile(file: File): Promise<Backup> {
  if (file.size > LARGEST_BACKUP_MB * 1_000_000) {
    throw new BackupError(`This file is over ${LARGEST_BACKUP_MB} MB, which no backup is.`);
  }
  return readBackup(await readText(file));
}
