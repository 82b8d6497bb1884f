import { plainText } from '#kit/levels/plain-text.ts';
import { tidyWord, wordProblem, type Word } from '#kit/levels/words.ts';
import { itemsOf, readTable, type Table } from '../table/read-table';
import { suggestAlphabet } from './alphabets';
import type { Role, WordLayout } from '#variants/word-layout.ts';

const WORD = /^(?:(?:spelling |vocabulary |key ?)?words?|terms?|spellings?|vocabulary|answers?)$/i;
/** The better clue first. */
const CLUES = [
  /^(clue|hint)s?$/i,
  /^(definition|meaning|description)s?$/i,
  /^(category|topic|theme)$/i,
];
/** These need a capital, which a word of the list seldom has. */
const TITLE =
  /^#+ |^\p{Lu}.*:$|^Words?$|^(?=[A-Z]).*([Ss]pellings|([Ss]pelling|[Ww]ord|[Vv]ocabulary) ([Ll]ist|[Ww]ords|[Tt]est))\b/u;
/** A full stop, the line that a worksheet leaves to write on, or an aside such as "(noun)". */
const TRAILER = /(?:[.!?]{1,3}|_{2,80}|\([^()]*\))$/;

type Cells = readonly string[];

export interface Reading extends Table {
  readonly rows: readonly (Table['rows'][number] & { key: string; isHeading: boolean })[];
  readonly columns: readonly Role[];
  readonly alphabet: string;
  /** Each playable word, once. */
  readonly words: readonly Word[];
  readonly repeats: number;
  readonly problems: readonly string[];
  /** What only the person can settle. A plain list asks nothing. */
  readonly asks: Readonly<Record<'headings' | 'columns' | 'items', boolean>>;
}

const columnOf = (names: Cells, name: RegExp): number => names.findIndex((one) => name.test(one));

const namesColumns = (cells: Cells): boolean =>
  columnOf(cells, WORD) >= 0 &&
  [...CLUES, /^(#|No\.?|Number|Week|Sentence|Example.*)$/].some((one) => columnOf(cells, one) >= 0);

/** Without names, two columns are words and clues, and so are more if one has phrases. */
function guessColumns(body: readonly Cells[], names: Cells = []): Role[] {
  const all = [...(body[0] ?? ['', '']).keys()];
  const [first = 0, ...others] = all.filter((at) => body.some((cells) => cells[at]));
  const phrases = others.find(
    (at) => body.filter((row) => row[at]?.includes(' ')).length * 2 > body.length,
  );
  const named = [WORD, ...CLUES].map((name) => columnOf(names, name)).filter((at) => at >= 0);
  const guessed = [first, others.length > 1 ? phrases : (others[0] ?? first + 1)];
  const [word, clue] = named.length > 0 ? named : guessed;
  const other = clue === undefined && named.length === 0 ? 'word' : 'skip';
  return all.map((at) => (at === word ? 'word' : at === clue ? 'clue' : other));
}

/** Reads a table as words and clues. Whatever `layout` does not settle is a first guess. */
export function readList(text: string, layout: WordLayout = {}): Reading {
  const table = readTable(text, layout.separator);
  const namesAt = table.rows.slice(0, 6).findIndex(({ cells }) => namesColumns(cells));
  const listed = table.rows.flatMap(({ isListed }, at) => (isListed ? at : []));
  const lastListed = listed.slice(1).at(-1) ?? 0;
  const rows = table.rows.map(({ cells, isListed }, at) => {
    const key = cells.join('\t').trim();
    const isTitle = !isListed && (at < lastListed || (!key.includes('\t') && TITLE.test(key)));
    return {
      cells,
      isListed,
      key,
      isHeading: layout.headings?.[key] ?? (at <= namesAt || isTitle),
    };
  });
  const body = rows.filter(({ isHeading }) => !isHeading).map(({ cells }) => cells);
  const guessed = guessColumns(body, rows[namesAt]?.cells);
  const columns = guessed.map((role, at) => layout.columns?.[at] ?? role);

  const typed = body.flatMap((cells) => {
    const of = (role: Role): string[] => cells.filter((cell, at) => cell && columns[at] === role);
    const clue = plainText(of('clue').join(', '));
    const items = of('word').flatMap((cell) => itemsOf(cell.replace(TRAILER, '')));
    return (items.length === 0 && clue ? [''] : items).map((word) => ({ word, clue }));
  });
  const alphabet = layout.alphabet ?? suggestAlphabet(typed.map(({ word }) => plainText(word)));
  const words = new Map<string, Word>();
  const problems = new Set<string>();
  let repeats = 0;
  for (const { word, clue } of typed) {
    const entry = { word: tidyWord(word, alphabet), clue };
    const problem = word ? wordProblem(entry, word, alphabet) : `The clue “${clue}” has no word.`;
    if (words.has(entry.word)) repeats++;
    if (problem) problems.add(problem);
    else if (!words.get(entry.word)?.clue) words.set(entry.word, entry);
  }

  const hasColumns = body.some((cells) => cells.filter(Boolean).length > 1);
  const isOnlyCapital = rows.findLastIndex(({ key }) => /^\p{Lu}/u.test(key)) === 0;
  const mayBeTitle = rows.length > 2 && (isOnlyCapital || /^.+(\r?\n){2}.+\r?\n./.test(text));
  const mayBeNames = hasColumns
    ? table.separator !== 'mark'
    : mayBeTitle && table.lineCount > 1 && !listed.includes(0);
  const hasPhrase = typed.some(({ word }) => word.split(' ').length > 2);
  // Among words in lower case, a phrase with a capital may be a heading, or a word and its clue.
  const hasOddRow =
    typed.some(({ word }) => /^\p{Ll}/u.test(word)) &&
    typed.some(({ word }) => word.includes(' ') && /\p{Lu}/u.test(word));
  const asks = {
    headings: body.length < rows.length || mayBeNames,
    columns: hasColumns,
    items:
      !hasColumns &&
      (table.lineCount > 1 ? typed.length > table.lineCount || hasOddRow : hasPhrase),
  };
  const read = { words: [...words.values()], repeats, problems: [...problems] };
  return { ...table, rows, columns, alphabet, ...read, asks };
}
