/** A name in a JSON text, and where the first token of its value lies. */
export interface Member {
  /** The names that lead to it, its own last. */
  readonly path: readonly string[];
  /** Where the object that holds it opens. */
  readonly owner: number;
  readonly start: number;
  readonly end: number;
}

/** Deeper than any of our formats, and far too shallow to overflow a stack. */
export const MAX_JSON_DEPTH = 20;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]:,]|[^\s{}[\]:,"]+/g;

/** Every member of every object in a valid JSON text, in order. */
export function membersOf(text: string): Member[] {
  const members: Member[] = [];
  const parents: string[] = [];
  const owners: number[] = [];
  let [name, last] = ['', ''];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === ':') name = JSON.parse(last) as string;
    if (last === ':') {
      const path = [...parents, name].slice(1);
      members.push({ path, owner: owners.at(-1) ?? 0, start: index, end: index + token.length });
    }
    if (token === '{' || token === '[') {
      parents.push(last === ':' ? name : '…');
      owners.push(index);
    }
    if (token === '}' || token === ']') {
      parents.pop();
      owners.pop();
    }
    last = token;
  }
  return members;
}

function lineNumber(text: string, position: number): number {
  return text.slice(0, position).split(/\r\n?|\n/).length;
}

/** Slips of people who edit JSON by hand. They are sought outside its strings. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/\/[/*]/, 'JSON has no comments.'],
  [/```/, 'Remove the lines of backticks round the JSON.'],
  [/\b(NaN|Infinity)\b/, 'Write an ordinary number.'],
  [/['‘’“”]/, 'Use straight double quotes.'],
  [/:\s*-?\d+,\d/, 'Write decimals with a point, such as 0.5.'],
  [/:\s*-?\.\d/, 'Write a zero before the point, such as 0.5.'],
  [/,\s*[}\]]/, 'Remove the comma after the last value.'],
  [/[\w"}][ \t]*[\r\n]\s*"/, 'A comma is missing after it.'],
  [/#|\b[a-z_]\w*(?<!\btrue|\bfalse|\bnull|\de)\b/i, 'Names and colours need double quotes.'],
];

function syntaxFault(text: string, { message }: Error): string {
  if (text.trim() === '') return 'it is empty.';
  if (text.includes('\0')) return 'it is not UTF-8 text. Save it as UTF-8.';
  const bare = text.replace(
    /"(?:[^"\\\r\n]|\\.)*"/g,
    (found) => '"'.padEnd(found.length - 1) + '"',
  );
  const at = (position: number, advice: string): string => {
    const line = lineNumber(text, position);
    const shown = text.split(/\r\n?|\n/)[line - 1]?.trim() ?? '';
    return `line ${line} is not valid JSON: ${shown.slice(0, 60)} — ${advice}`;
  };
  const [slip] = SLIPS.map(([pattern, advice]) => ({ position: bare.search(pattern), advice }))
    .filter(({ position }) => position >= 0)
    .sort((one, other) => one.position - other.position);
  if (slip) return at(slip.position, slip.advice);
  const position = /position (\d+)/.exec(message)?.[1];
  return position ? at(Number(position), message) : `it is not valid JSON: ${message}`;
}

/** Whether parsed JSON has objects or lists inside each other past `MAX_JSON_DEPTH`. */
export function isTooDeep(json: unknown, room = MAX_JSON_DEPTH): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return room === 0 || Object.values(json).some((part) => isTooDeep(part, room - 1));
}

/**
 * Parses JSON that a person may have edited. A byte-order mark is fine; a name given twice, which
 * `JSON.parse` would settle in silence, is not. The error completes "<file>: …".
 */
export function parseJsonText(source: string): unknown {
  const text = source.replace(/^\uFEFF/, '');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(syntaxFault(text, error as Error), { cause: error });
  }
  if (isTooDeep(json)) throw new Error(`it is nested more than ${MAX_JSON_DEPTH} levels deep.`);
  const firstAt = new Map<string, number>();
  for (const { path, owner, start } of membersOf(text)) {
    const id = `${owner} ${path.at(-1)}`;
    const first = firstAt.get(id);
    if (first !== undefined) {
      const lines = `${lineNumber(text, first)} and ${lineNumber(text, start)}`;
      throw new Error(
        `${path.join('.').slice(0, 80)} is given twice, on lines ${lines}. Keep one.`,
      );
    }
    firstAt.set(id, start);
  }
  return json;
}
