import { readText } from '#lib/read-text.ts';
import { SITE_NAME, SITE_SLUG } from '#lib/site.ts';
import { fileSlugOf } from '#lib/slug.ts';
import { ReplayError } from './faults';
import { MAX_TEXT_LENGTH } from './limits';

const PREAMBLE = `A replay from ${SITE_NAME}. To watch it, open this file on the Replays page (/replay).`;
const LINE = /.{1,76}/g;

/** Plain text, because every chat app, mail program and file picker lets that through. */
export function replayFileText(code: string): string {
  return [PREAMBLE, '', ...(`#${code}`.match(LINE) ?? []), ''].join('\n');
}

/** `result` is a score or a time. A file name cannot hold a colon, so 1:05.25 becomes 1m05.25s. */
export function replayFileName(title: string, result: string, player = ''): string {
  const parts = [fileSlugOf(title), result.replace(/:(.+)/, 'm$1s'), fileSlugOf(player)];
  return `${parts.filter(Boolean).join('-')}.${SITE_SLUG}.txt`;
}

export async function readReplayFile(file: Blob): Promise<string> {
  if (file.size > 2 * MAX_TEXT_LENGTH) throw new ReplayError('too-large');
  return readText(file);
}
