import { visit, type JSONVisitor } from 'jsonc-parser';
import { MAX_JSON_DEPTH } from './json-depth.ts';

/** Slips of people who edit JSON by hand, told by the token before a fault and the fault's start. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^.\/[/*]/, 'JSON has no comments.'],
  [/^.```/, 'Remove the lines of backticks round the JSON.'],
  [/^.(NaN|Infinity)/, 'Write an ordinary number.'],
  [/^.['‘’“”]/, 'Use straight double quotes.'],
  [/^,\d/, 'Write decimals with a point, such as 0.5.'],
  [/^.-?\.\d/, 'Write a zero before the point, such as 0.5.'],
  [/^,[}\]]/, 'Remove the comma after the last value.'],
  [/^[\w"}\]]["{]/, 'A comma is missing after it.'],
  [/^.[#a-z_]/i, 'Names and colours need double quotes.'],
];

function syntaxFault(text: string, offset: number): string {
  const before = text.slice(0, offset).trimEnd();
  const near = (before.at(-1) ?? ' ') + text.slice(offset, offset + 10);
  const [, advice = 'Check its brackets, quotes and commas.'] =
    SLIPS.find(([slip]) => slip.test(near)) ?? [];
  // A missing or spare comma is only noticed at the next token, which may be on a later line.
  const isComma = /^(,[}\]]|[\w"}\]]["{])/.test(near);
  const at = isComma ? before.length : offset;
  const lines = text.slice(0, at).split(/\r\n?|\n/);
  const shown = `${lines.at(-1)}${text
    .slice(at)
    .split(/[\r\n]/, 1)
    .join()}`
    .trim()
    .slice(0, 60);
  return `line ${lines.length} is not valid JSON: ${shown} — ${advice}`;
}

/**
 * Parses JSON that a person may have edited. A byte-order mark is fine; a name given twice, which
 * `JSON.parse` would settle in silence, is not. The error completes "<file>: …".
 */
export function parseJsonText(source: string): unknown {
  const text = source.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw new Error('it is empty.');
  if (text.includes('\0')) throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  /** For each open object or list, the line of each name so far. */
  const open: Map<string, number>[] = [];
  const begin = (): void => {
    if (open.push(new Map()) <= MAX_JSON_DEPTH) return;
    throw new Error(`it is nested more than ${MAX_JSON_DEPTH} levels deep.`);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(name, _offset, _length, line, _column, parents) {
      const first = open.at(-1)?.get(name);
      if (first === undefined) return void open.at(-1)?.set(name, line + 1);
      const path = [...parents(), name].join('.').slice(0, 80);
      throw new Error(`${path} is given twice, on lines ${first} and ${line + 1}. Keep one.`);
    },
    onError(_code, offset) {
      throw new Error(syntaxFault(text, offset));
    },
  };
  visit(text, visitor, { disallowComments: true });
  return JSON.parse(text);
}
