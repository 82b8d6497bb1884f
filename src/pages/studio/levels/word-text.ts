import { plainText } from '#kit/levels/plain-text.ts';
import type { WordList } from '#kit/levels/spec.ts';
import { tidyWord, wordProblem, wordsOf, type Word } from '#kit/levels/words.ts';
import { linesOf, readTable, unquoted, type Table } from './word-table';

const NUMBER = /[#(]?\d{1,4} ?[.):–-]+|#?\d{1,4}(?=\s|$)|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s)/;
/** Word's bullets are copied as private characters, or as "o" and a tab. */
const BULLET = /[*•·◦‣⁃–—\p{So}\p{Co}-]\ufe0f?|[\p{Sm}#](?= )|\[[ x]?\]|o(?=\t)/u;
const LIST_MARK = new RegExp(`^(?:(?:${NUMBER.source}|${BULLET.source})\\s*){1,2}`, 'iu');
const NEXT_NUMBER = /\s(?=\d{1,4}[.)] ?\p{L})/u;
const CLUE_MARK = /[:=|]|\s[-–—]\s|—/;
const CLUE_IN_BRACKETS = /^([^(]+)\((.+)\)\.?$/;
/** Such as "(noun)" between a word and its clue. */
const ASIDE = /\([^()]*\)\s*$/;
/** A full stop after a word, or the line that a worksheet leaves to write on. */
const TRAILER = /(?:[.!?]{1,3}|_{2,80})$/;
/** A cell of a row, which a spreadsheet puts in quotes if it holds a comma. */
const CELL = / *"(?:[^"]|"")*"|[^,;\t]+/g;
/** These need a capital, which a word of the list seldom has. */
const TITLE =
  /^(?=[A-Z])(?:.+ )?(?:[Ss]pellings|(?:[Ss]pelling|[Ww]ord|[Vv]ocabulary) (?:[Ll]ist|[Ww]ords|[Tt]est))\b/;
const LABEL = /^(?:(?:Week|Unit|Lesson|List|Group|Set) \d+|(?:Spelling [Ww]|W)ords|Spellings) ?:/;
/** So many words with only spaces between them are more likely a list than a phrase. */
const LONG_PHRASE = 4;

export interface WordText {
  /** Each playable word, once. */
  readonly words: readonly Word[];
  readonly repeats: number;
  /** A sentence for each word or heading that was left out. */
  readonly problems: readonly string[];
}

const unmarked = (text: string): string => text.trim().replace(LIST_MARK, '');

function cellsOf(line: string): string[] {
  const cells = (line.match(CELL) ?? []).map((cell) => unquoted(unmarked(cell))).filter(Boolean);
  return cells.map((cell, index) => (index > 1 ? cell.replace(/^and /i, '') : cell));
}

function readsLikeClue(text: string): boolean {
  return /^(?:an?|the|it|to|you|not) |\S \S+ \S|\S \S+[.?!]$/i.test(text);
}

/** A line's first two cells, if they could be a word and its clue. */
function asPair(line: string): [word: string, clue: string] | undefined {
  const columns = line.split('\t').filter((cell) => cell.trim());
  const cells = columns.length > 1 ? columns.map(unquoted) : cellsOf(line);
  const [word = '', clue = ''] = cells;
  if (cells.length === 2 && !LIST_MARK.test(clue)) return [word, clue];
  return columns.length > 1 && readsLikeClue(unmarked(clue)) ? [word, clue] : undefined;
}

/** Two columns are words and clues if the second reads like clues, and otherwise just more words. */
function isClueTable(lines: readonly string[]): boolean {
  const clues = lines.flatMap((line) => asPair(line)?.[1] ?? []);
  const phrases = clues.filter((clue) =>
    clues.length > 1 ? clue.includes(' ') : readsLikeClue(clue),
  );
  const shareClues = clues.length > 2 && new Set(clues).size * 2 <= clues.length;
  return clues.length * 2 >= lines.length && (phrases.length * 2 > clues.length || shareClues);
}

function readLine(line: string, hasClueColumn: boolean): Word[] {
  const withClue = (words: string, clue: string): Word[] =>
    cellsOf(clue ? words.replace(ASIDE, '') : words).map((word) => ({
      word,
      clue: unquoted(clue),
    }));
  const parts = line.split(/[,;\t]/).filter((part) => part.trim());
  const hasClue = (part: string): boolean =>
    CLUE_MARK.test(part) || CLUE_IN_BRACKETS.test(part.trim());
  if (parts.length > 1 && parts.every(hasClue)) {
    return parts.flatMap((part) => readLine(unmarked(part), false));
  }
  const pair = asPair(line);
  const isPair = pair && (hasClueColumn || (line.includes('\t') && readsLikeClue(pair[1])));
  if (isPair && !CLUE_MARK.test(pair[0])) return withClue(...pair);
  const mark = CLUE_MARK.exec(line);
  if (mark) return withClue(line.slice(0, mark.index), line.slice(mark.index + mark[0].length));
  const [, words = line, clue = ''] = CLUE_IN_BRACKETS.exec(line) ?? [];
  return withClue(words, clue);
}

/** A line that ends in a colon, or a first line that is unlike the list below it. */
function isHeading(line: string, index: number, lines: readonly string[]): boolean {
  if (index === lines.length - 1 || LIST_MARK.test(line)) return false;
  if (/^[^:,;\t]+:$/.test(line) && (index === 0 || /^\p{Lu}/u.test(line))) return true;
  if (index > 0 || /[,;\t]/.test(line) || CLUE_MARK.test(line)) return false;
  const isAboveMarks = lines.length > 2 && lines.slice(1).every((other) => LIST_MARK.test(other));
  return isAboveMarks || TITLE.test(line) || /^Words?$/.test(line);
}

/** A list with no row of column headings. */
function readList(all: readonly string[]): Table {
  const lines = all
    .flatMap((line) => (/^\s*\d/.test(line) ? line.split(NEXT_NUMBER) : [line]))
    .map((line) => line.trim());
  const headings = new Set(lines.filter(isHeading));
  const rest = lines
    .filter((line) => !headings.has(line))
    .map((line) => unmarked(line.replace(LABEL, '')))
    .filter(Boolean);
  const hasClueColumn = isClueTable(rest);
  return { headings: [...headings], rows: rest.flatMap((line) => readLine(line, hasClueColumn)) };
}

/** Reads a list as people paste it: from a document, a spreadsheet or a message. */
export function readWordText(text: string): WordText {
  const lines = linesOf(text);
  const { headings, rows } = readTable(lines) ?? readList(lines);
  const problems = headings.map(
    (line) => `“${plainText(line).slice(0, 40)}” was left out as a heading.`,
  );
  const [only, second] = rows;
  if (only && !second && only.word.split(' ').length >= LONG_PHRASE) {
    problems.push('This is read as one phrase. Put commas or new lines between words.');
  }

  const words = new Map<string, Word>();
  let repeats = 0;
  for (const typed of rows) {
    const entry = {
      word: tidyWord(typed.word).replace(TRAILER, '').trim(),
      clue: plainText(typed.clue),
    };
    if (!entry.word) continue;
    const problem = wordProblem(entry, plainText(typed.word));
    const earlier = words.get(entry.word);
    if (problem) problems.push(problem);
    else if (!earlier?.clue) words.set(entry.word, entry);
    if (earlier) repeats++;
  }
  return { words: [...words.values()], repeats, problems: [...new Set(problems)] };
}

export function wordText(list: WordList): string {
  return wordsOf(list)
    .map(({ word, clue }) => (clue ? `${word}: ${clue}` : word))
    .join('\n');
}
