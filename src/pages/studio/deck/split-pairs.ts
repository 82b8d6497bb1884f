// A card may be a sum, a time or an emoji, so little that a word list drops can be dropped here.
import {
  cellReader,
  hasContent,
  MOST_COLUMNS,
  recordsOf,
  withPlainBreaks,
  type Separator,
} from '../table/read-table';

/** What Excel and Anki say about a file, and Markdown's fences. */
const NOT_CONTENT = /^\ufeff?(?:sep=.|```.*|#[a-z ]+:\S.*)$|^\ufeff/gm;
/** A list's number or bullet. The "1." of "1.5" or of "1. = first" is a card's. */
const LIST_MARK =
  /^ *(?:\(?\d{1,3}[.)](?:\s+|(?=\p{L}))|\(?[a-z][.)]\s+|[*•·◦‣\p{Co}–-]\s+(?!\d+\s*[=,;\t]))(?![\s=:,;–—]|- |$)/u;
/** Each finds the two sides of a line. The surest comes first, so "9 - 4 = 5" is split at its "=". */
const MARKS = [
  /^(.+?)(?:[→⇒↔⟶]|<?-+>|=>)(.+)$/,
  /^(.+) = (.+)$/,
  /^(.*[^<>!=])=([^=].*)$/,
  /^(.*?\S): (.+)$/,
  /^(.+) [-–—]+ (.+)$/,
  /^(.+) : (.+)$/,
  /^(.*?\D)[:–—](.+)$/,
  /^(.+?):(\D.*)$/,
  /^([^(]*\p{L} )\(([^()]+)\)$/u,
];
/** These are also found within one card, and count only if nearly every line has one. */
const WEAK_MARKS = [/^(.+?) {2,}(.+)$/, /^([^-]+)-([^-]+)$/];
/** Far more than a pair takes. A longer line is not searched for a mark. */
const LONGEST_MARKED = 500;

const isFilled = (cell: string): boolean => cell.trim() !== '';
const isSplit = (cells: readonly string[]): boolean => cells.filter(isFilled).length > 1;

function atMark(line: string, marks = MARKS): string[] {
  const bare = line.trim();
  const sides = (bare.length > LONGEST_MARKED ? [] : marks).map((mark) => mark.exec(bare));
  return sides.find(Boolean)?.slice(1) ?? [line];
}

/** Joins again what a comma within a card has parted: "Hello, you,Hallo" or "0,5, a half". */
function withInnerCommas(cells: readonly string[]): string[] {
  const kinds = cells.slice(1).map((cell, at) => {
    if (!isFilled(cell)) return 'empty';
    if (/^\d/.test(cell) && /\d$/.test(cells[at] ?? '')) return 'decimal';
    return cell.startsWith(' ') ? 'spaced' : 'tight';
  });
  const inner = kinds.includes('tight') ? 'spaced' : kinds.includes('spaced') && 'decimal';
  const joined = cells.slice(0, 1);
  for (const [at, cell] of cells.slice(1).entries()) {
    joined.push(kinds[at] === inner ? `${joined.pop()},${cell}` : cell);
  }
  return joined;
}

function splitsAt(separator: Separator, line: string): boolean {
  if (separator !== 'mark') return isSplit(line.split(separator));
  // The "=" of "2 + 2 =,4" ends a cell.
  const [, second] = atMark(line);
  return second !== undefined && !/^[,;|]/.test(second.trim());
}

/** The one that splits the most lines. Of two that split as many, the less likely within a card. */
function guessSeparator(lines: readonly string[]): Separator {
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, 'x'));
  // A line with an empty cell, such as "dog,", counts half.
  const count = (one: Separator): number =>
    bare.reduce(
      (sum, line) =>
        sum + (splitsAt(one, line) ? 1 : Number(one !== 'mark' && line.includes(one)) / 2),
      0,
    );
  const best = (['\t', ';', 'mark', '|', ','] as const).reduce((one, other) =>
    count(other) > count(one) ? other : one,
  );
  if (count(best) * 2 >= lines.length) return best;
  const weak = bare.filter((line) => isSplit(atMark(line, WEAK_MARKS))).length;
  return weak > 1 && weak * 3 > lines.length * 2 ? 'mark' : 'none';
}

/** One line may hold a whole deck: "dog, cat, fish", or "dog = Hund; cat = Katze". */
function itemsOfLine(line: string): string[] {
  const splits = [/;/, /,\s/, /,(?!\d)/].map((end) => line.split(end).filter(isFilled));
  const isPair = (item: string): boolean => splitsAt('mark', item) || splitsAt('\t', item);
  return (
    splits.find((items) => items.length > 1 && items.every(isPair)) ??
    splits.find((items) => items.length > 2 && !isPair(line)) ?? [line]
  );
}

function withoutListMarks(lines: readonly string[]): readonly string[] {
  const bare = lines.map((line) => line.replace(LIST_MARK, ''));
  const listed = lines.filter((line, at) => line !== bare[at]);
  // In "1.<tab>first", the number is one side of the pair.
  const isSide = listed.some((line) => line.includes('\t')) && guessSeparator(bare) === 'none';
  return listed.length > 1 && listed.length * 2 >= lines.length && !isSide ? bare : lines;
}

export interface Split {
  readonly separator: Separator;
  /** All equally wide. */
  readonly rows: readonly (readonly string[])[];
}

/** Splits pasted text into rows and columns. A chosen tab means a table, to be taken as it stands. */
export function splitPairs(pasted: string, chosen?: Separator): Split {
  const typed = withPlainBreaks(pasted).replace(NOT_CONTENT, '').split('\n').filter(hasContent);
  const items = typed.length === 1 && !chosen ? typed.flatMap(itemsOfLine) : typed;
  const lines = chosen === '\t' ? items : withoutListMarks(items);
  const separator = chosen ?? guessSeparator(lines);
  const records = recordsOf(lines, separator === 'mark' || separator === 'none' ? '\t' : separator);
  const hasColumns = records.some(isSplit);

  const found = records.map((cells) => {
    if (separator === 'none') return [cells.join(' ')];
    if (cells.length > 1) return separator === ',' ? withInnerCommas(cells) : cells;
    if (separator === 'mark') return atMark(cells.join(), [...MARKS, ...WEAK_MARKS]);
    return hasColumns ? atMark(cells.join()) : cells;
  });
  const readCell = cellReader(pasted);
  const tidy = (cell?: string): string =>
    chosen === '\t' ? readCell(cell) : readCell(cell).replace(/^"([^"]*)"$/, '$1');
  const widths = new Set(found.map((cells) => cells.findLastIndex(isFilled) + 1));
  const blank = Array.from({ length: Math.min(MOST_COLUMNS, Math.max(2, ...widths)) });
  return { separator, rows: found.map((cells) => blank.map((_, at) => tidy(cells[at]))) };
}
