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

/** Takes UTF-8, or the UTF-16 that Windows editors save, with or without its byte order mark. */
export async function readReplayFile(file: Blob): Promise<string> {
  if (file.size > 2 * MAX_TEXT_LENGTH) throw new ReplayError('too-large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const little = first === 0xff || second === 0;
  const big = first === 0xfe || first === 0;
  return new TextDecoder(little ? 'utf-16le' : big ? 'utf-16be' : 'utf-8').decode(bytes);
}
