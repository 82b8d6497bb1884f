import Papa from 'papaparse';

/** A `mark` is a colon, a dash, an equals sign or brackets. With `none`, each item is a row. */
export const SEPARATORS = ['mark', '\t', ';', ',', '|', 'none'] as const;
export type Separator = (typeof SEPARATORS)[number];
export const MOST_COLUMNS = 12;

const NUMBER = /[#(]?\d{1,4} ?[.):–-]+|#?\d{1,4}(?=\s|$)|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s|$)/;
/** Word's bullets are copied as private characters, or as "o" and a tab. */
const BULLET = /[*•·◦‣⁃–—\p{So}\p{Co}-]\ufe0f?|\p{Sm}(?= )|\[[ x]?\]/u;
const LIST_MARK = new RegExp(`^ *(?:(?:${NUMBER.source}|${BULLET.source})\\s*){1,2}`, 'iu');
const NEXT_NUMBER = /[,;]?\s(?=\d{1,4}[.)] ?\p{L})/gu;
const MARKED = /^(.*?)(?:[:=|–—]|\s-|-\s)(.+)$|^([^(]+)\((.+)\)\.?$/;
/** What Excel and Anki say about a file, and Markdown's fences, bold and table edge. */
const NOT_CONTENT = /^\ufeff?(?:sep=.|```.*|#[a-z ]+:\S.*)$|^\ufeff|\*\*|^\|/gm;
const LABEL = /^(?:(?:Week|Unit|Lesson|List|Group|Set) \d+|(?:Spelling [Ww]|W)ords|Spellings) ?:/gm;

export interface Table {
  readonly separator: Separator;
  /** All equally wide. A listed row had a number or a bullet in front. */
  readonly rows: readonly { readonly cells: readonly string[]; readonly isListed: boolean }[];
  readonly lineCount: number;
}

export const hasContent = (text: string): boolean => /[^\s,;:|="-]/.test(text);
const unquoted = (text: string): string => text.trim().replace(/^["“‘'](.*)["”’']$/, '$1');

export function itemsOf(cell: string): string[] {
  const items = cell.split(/[,;\t，、](?: and )?| {3,}| [•·/] /);
  return items.map(unquoted).filter(hasContent);
}

function separatorOf(line: string): Separator {
  const bare = line.replace(/"[^"]*"/g, 'x').replace(LIST_MARK, '');
  const [first] = /\t|\|(?=.*\|)/.exec(bare) ?? /[,;=|–—(]|:.|\s-|-\s/.exec(bare) ?? ['none'];
  return SEPARATORS.find((separator) => separator === first) ?? 'mark';
}

/** The one that comes first on the most lines. One line of items, or a stray comma, makes no columns. */
function guessSeparator(all: readonly string[]): Separator {
  const votes = all.map(separatorOf).filter((one) => one !== 'none');
  const count = (one: Separator): number => votes.filter((vote) => vote === one).length;
  const best = SEPARATORS.reduce((one, other) => (count(other) > count(one) ? other : one));
  const isPair = best === 'mark' || (best === '\t' && all.join().split(best).length === 2);
  return count(best) > (isPair ? 0 : 1) ? best : 'none';
}

/** Gives a line of its own to each numbered item, label, or card of a one-line export. */
function withLines(text: string): string {
  const cards = [';', ',']
    .map((end) => text.split(end).filter(hasContent))
    .find((parts) => parts.length > 1 && parts.every((part) => separatorOf(part) !== 'none'));
  return (cards && !text.trim().includes('\n') ? cards.join('\n') : text)
    .replace(/^o\t/gm, '• ')
    .replace(/^ *\d.*/gm, (line) => line.replace(NEXT_NUMBER, '\n'))
    .replace(LABEL, '$&\n');
}

function split(cells: string[], separator: Separator): string[][] {
  if (separator === 'none') return itemsOf(cells.join('\t')).map((item) => [item]);
  if (separator === 'mark' || (separator === '\t' && cells.length === 1)) {
    return [MARKED.exec(cells.join(' ').trim())?.slice(1).filter(Boolean) ?? cells];
  }
  // Where the first comma has no space after it, one that has is part of a sentence.
  const isTight = separator === ',' && !cells[1]?.startsWith(' ');
  const whole = isTight ? cells.join('\0').replaceAll('\0 ', ', ').split('\0') : cells;
  return [[...whole.slice(0, MOST_COLUMNS), whole.slice(MOST_COLUMNS).filter(Boolean).join(', ')]];
}

const textOfHtml = (html: string): string =>
  new DOMParser().parseFromString(html.replace(/<(?:br|div)/g, ' $&'), 'text/html').body
    .textContent;

/** The cells of each line, where quotes may hold a delimiter or a line break. */
export function recordsOf(lines: readonly string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  // A quote that never closes is part of the text, and must not swallow the rows below it.
  return errors.length > 0 ? lines.map((line) => line.split(delimiter)) : data;
}

/** Makes a cell of this text one line, without the markup of a flash-card export. */
export function cellReader(pasted: string): (cell?: string) => string {
  const isHtml = /^#html:true/m.test(pasted);
  return (cell = '') =>
    (isHtml && /[<&]/.test(cell) ? textOfHtml(cell) : cell).replace(/\s+/g, ' ').trim();
}

export const withPlainBreaks = (text: string): string => text.replace(/\r\n?|[\v\f\u2028]/g, '\n');

/** Splits pasted text into rows and columns. It does not decide what any of them mean. */
export function readTable(pasted: string, chosen?: Separator): Table {
  const text = withLines(withPlainBreaks(pasted).replace(NOT_CONTENT, ''));
  const lines = text.split('\n').filter(hasContent);
  const separator = chosen ?? guessSeparator(lines);
  const delimiter = separator === 'mark' || separator === 'none' ? '\t' : separator;
  const records = recordsOf(lines, delimiter);
  // The 9 of a lone "9 lives" is not its number in the list.
  const isNumbered = lines.filter((line) => LIST_MARK.test(line)).length > 1;
  const readCell = cellReader(pasted);
  const tidy = (cell?: string): string => unquoted(readCell(cell));

  const found = records.flatMap(([first = '', ...rest]) => {
    const bare = isNumbered || !/^\d+ \p{L}/u.test(first) ? first.replace(LIST_MARK, '') : first;
    return split([bare, ...rest], separator).map((cells) => ({ cells, isListed: bare !== first }));
  });
  const ends = new Set(found.map(({ cells }) => cells.findLastIndex(hasContent) + 1));
  const blank = Array.from({ length: Math.max(2, ...ends) });
  const rows = found.map((row) => ({ ...row, cells: blank.map((_, at) => tidy(row.cells[at])) }));
  return { separator, rows, lineCount: lines.length };
}
