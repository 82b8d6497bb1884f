import { readText } from '../../lib/read-text';
import { ReplayError } from './faults';
import { MAX_TEXT_LENGTH } from './limits';

const PREAMBLE = 'A GameBAR replay. To watch it, open this file on the Replays page (/replay).';
const LINE = /.{1,76}/g;

/** Plain text, because every chat app, mail program and file picker lets that through. */
export function replayFileText(code: string): string {
  return [PREAMBLE, '', ...(`#${code}`.match(LINE) ?? []), ''].join('\n');
}

export function replayFileName(gameId: string, score: number): string {
  return `${gameId}-${score}.gamebar.txt`;
}

export async function readReplayFile(file: Blob): Promise<string> {
  if (file.size > 2 * MAX_TEXT_LENGTH) throw new ReplayError('too-large');
  return readText(file);
}
