import { findCode } from '#runs/replay/envelope.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';

export const MAX_LINKS = 500;
/** Of a chat or of all the files together, and of the links that a table holds. */
export const MAX_CHARACTERS = 6_000_000;
const LONGEST_QUOTE = 40;

/** A replay as it was found: its code, or what is wrong with it. */
export interface FoundLink {
  /** The file or the line that it came from. */
  readonly source: string;
  readonly code?: string;
  readonly problem?: string;
}

/** What wrapping and quoting put into a link. */
const GAP = String.raw`[\s\p{Cf}>\\]{0,20}`;
const HASH = '(?:#|%(?:25){0,2}23)';
const RACE = ['r', 'a', 'c', 'e', '(?:=|%(?:25){0,2}3D)', ''].join(GAP);
/** Such as "#v2.0". */
const HASHTAG = String.raw`(?<!\S)#v\d+\.\d{1,2}(?![\w-])`;
const IN_LINK = String.raw`(?!${HASHTAG})${HASH}${GAP}(?:${RACE})?v${GAP}\d+${GAP}\.`;
const CUT_AT_START = String.raw`/replay/?${HASH}(?!${GAP}v${GAP}\d+${GAP}\.)`;
const BARE = String.raw`(?<!\S)v\d+\.[\w-]{40}`;
const START = new RegExp([IN_LINK, CUT_AT_START, BARE].join('|'), 'giu');

/** Where each replay in a text starts. It stops counting just past the limit. */
export function linkStarts(text: string): number[] {
  const starts: number[] = [];
  for (const { index } of text.matchAll(START)) if (starts.push(index) > MAX_LINKS) break;
  return starts;
}

/** The words before a link on its line, which in a chat name the sender. */
function quoteBefore(text: string, start: number): string {
  const line = text.slice(Math.max(0, start - 500), start).split(/[\r\n]/);
  const words = (line.at(-1) ?? '').replace(/\S*$/, '').replace(/[\p{Cc}\p{Cf}]/gu, '');
  return Array.from(words.trim()).slice(0, LONGEST_QUOTE).join('');
}

/** Every replay in a chat or a file, whole or damaged. A file that holds none is itself listed. */
export function findLinks(text: string, fileName?: string): FoundLink[] {
  const starts = linkStarts(text);
  if (starts.length === 0 && fileName) {
    return [{ source: fileName, problem: new ReplayError('not-a-replay').title }];
  }
  let line = 1;
  return starts.map((start, index) => {
    line += text.slice(starts[index - 1] ?? 0, start).split(/\r\n|\r|\n/).length - 1;
    const place = fileName ? `${fileName}, line ${line}` : `Line ${line}`;
    const quote = quoteBefore(text, start);
    const quoted = quote ? `${place}: ${quote}` : place;
    const source = fileName && starts.length === 1 ? fileName : quoted;
    const code = attempt(() => findCode(text.slice(start, starts[index + 1])));
    if (typeof code === 'string') return { source, code };
    const fault = code.fault === 'not-a-replay' ? new ReplayError('cut-short') : code;
    return { source, problem: fault.title };
  });
}
