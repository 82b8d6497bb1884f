import { cardProblem, withoutRepeats, type Pair } from '#kit/levels/deck.ts';
import { plainText } from '#kit/levels/plain-text.ts';
import type { Role, WordLayout } from '#variants/word-layout.ts';
import type { ListBox } from '../table/list-box';
import { splitPairs } from './split-pairs';

const COLUMN_NAME =
  /^(?:front|back|question|answer|term|definition|meaning|word|translation|clue|sum|problem|result|country|capital|left|right|(?:its )?match|(?:card|side|column) ?[12ab]?|english|german|french|spanish|italian|deutsch|englisch|français|español)s?$/i;
/** A column of row numbers. */
const NUMBERING = /^(?:#|no\.?|nr\.?|number|id)?$/i;
const COMMENT = /^#+ /;
const MOST_TITLES = 5;

type Cells = readonly string[];

export interface DeckReading extends Omit<ListBox, 'text' | 'layout'> {
  /** What each row plays. A heading, a repeat or a row at fault plays nothing. */
  readonly rowPairs: readonly (Pair | undefined)[];
  readonly pairs: readonly Pair[];
  /** Most rows name one card, which matches its twin. */
  readonly isTwins: boolean;
  readonly repeats: number;
  readonly problems: readonly string[];
}

const filled = (cells: Cells): string[] => cells.filter(Boolean);
const isMostly = <Row>(rows: readonly Row[], test: (row: Row) => boolean): boolean =>
  rows.filter(test).length * 2 > rows.length;

/** How many rows at the top are titles, or the names of the columns. */
function headingCount(rows: readonly Cells[]): number {
  const titles = rows.findIndex(
    (cells) => filled(cells).length > 1 && !COMMENT.test(cells[0] ?? ''),
  );
  if (!isMostly(rows.slice(Math.max(0, titles)), (cells) => filled(cells).length > 1)) {
    return Number(/^#+ |:$/.test(rows[0]?.[0] ?? ''));
  }
  if (titles < 0 || titles > MOST_TITLES) return 0;
  const [first = [], ...rest] = rows.slice(titles);
  const isNamed = first.filter((cell) => COLUMN_NAME.test(cell)).length > 1;
  const hasFigure = (cells: Cells): boolean => /\d/.test(cells.join());
  const isOverFigures = rest.length > 1 && !hasFigure(first) && rest.every(hasFigure);
  return titles + Number(isNamed || isOverFigures);
}

/** The first two that hold anything, but for row numbers where there is a column to spare. */
function guessColumns(body: readonly Cells[], names: Cells = []): Role[] {
  const all = [...(body[0] ?? ['', '']).keys()];
  const used = all.filter((at) => body.some((cells) => cells[at]));
  const [lead = 0] = used;
  const isNumbering =
    used.length > 2 &&
    NUMBERING.test(names[lead] ?? '') &&
    body.every((cells, row) => Number(cells[lead]) === Number(body[0]?.[lead]) + row);
  const [first = 0, second = all.find((at) => at !== first)] = used.slice(Number(isNumbering));
  return all.map((at) => (at === first ? 'word' : at === second ? 'clue' : 'skip'));
}

/** Reads text as pairs of cards. Whatever `layout` does not settle is a first guess. */
export function readDeck(text: string, layout: WordLayout = {}): DeckReading {
  const table = splitPairs(text, layout.separator);
  const headings = headingCount(table.rows);
  const rows = table.rows.map((cells, at) => {
    const key = cells.join('\t').trim();
    return { cells, key, isHeading: layout.headings?.[key] ?? at < headings };
  });
  const body = rows.filter(({ isHeading }) => !isHeading).map(({ cells }) => cells);
  const guessed = guessColumns(body, table.rows[headings - 1]);
  const columns = guessed.map((role, at) => layout.columns?.[at] ?? role);
  const sidesOf = (cells: Cells): string[] =>
    filled(
      (['word', 'clue'] as const).map((role) =>
        plainText(cells.filter((_, at) => columns[at] === role).join(' ')),
      ),
    );
  const isTwins = isMostly(body, (cells) => sidesOf(cells).length < 2);

  const problems: string[] = [];
  const read = rows.map(({ cells, isHeading }, at): Pair | undefined => {
    const [one, other = isTwins ? one : undefined] = isHeading ? [] : sidesOf(cells);
    if (!one) return undefined;
    const problem = cardProblem(one) ?? (other ? cardProblem(other) : `“${one}” has no match.`);
    if (problem) problems.push(`Row ${at + 1} is left out. ${problem}`);
    return other && !problem ? [one, other] : undefined;
  });
  const playable = read.filter((pair) => pair !== undefined);
  const pairs = withoutRepeats(playable);
  const repeats = playable.length - pairs.length;
  const kept = new Set(pairs);
  const rowPairs = read.map((pair) => (pair && kept.has(pair) ? pair : undefined));
  return { separator: table.separator, rows, columns, rowPairs, pairs, isTwins, repeats, problems };
}
