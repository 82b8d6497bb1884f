import { plainText } from '../../../../scenes/kit/levels/plain-text';
import type { WordList } from '../../../../scenes/kit/levels/spec';
import { tidyWord, wordProblem, wordsOf, type Word } from '../../../../scenes/kit/levels/words';

/** Room for the most words, each with the longest clue. */
export const MAX_TEXT_LENGTH = 400_000;

const NUMBERING =
  /^(?:[#(]?\d{1,4} ?[.):–-]+|#?\d{1,4}(?=\s|$)|\(?[a-z][.)](?=\s)|[*•·◦▪●☐✓–—-]|\uf0b7)\s*/i;
const NEXT_NUMBER = /\s(?=\d{1,4}[.)] ?\p{L})/u;
const CLUE_MARK = /[:=|]|\s[-–—]\s|—/;
const CLUE_IN_BRACKETS = /^([^(]+)\((.+)\)\.?$/;
/** A cell of a row, which a spreadsheet puts in quotes if it holds a comma. */
const CELL = / *"(?:[^"]|"")*"|[^,;\t]+/g;
const COLUMN_HEADINGS = /^words?\s*[,;\t|]\s*(?:clue|hint|definition|meaning)s?$/i;

export interface WordText {
  /** Each playable word, once. */
  readonly words: readonly Word[];
  readonly repeats: number;
  /** A sentence for each word that was left out. */
  readonly problems: readonly string[];
}

const unnumbered = (text: string): string => text.trim().replace(NUMBERING, '');

function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^["“‘'](.*)["”’']$/, '$1')
    .replaceAll('""', '"');
}

function cellsOf(line: string): string[] {
  const cells = (line.match(CELL) ?? []).map((cell) => unquoted(unnumbered(cell))).filter(Boolean);
  return cells.map((cell, index) => (index > 1 ? cell.replace(/^and /i, '') : cell));
}

function readsLikeClue(text: string): boolean {
  return /^(?:an?|the|it|to|you|not) |\S+ \S+ \S|\S \S+[.?!]$/i.test(text);
}

/** A line's first cell and all that follows it, if it could be a word and its clue. */
function asPair(line: string): [word: string, clue: string] | undefined {
  const columns = line.split('\t').filter((cell) => cell.trim());
  const cells = columns.length > 1 ? columns.map(unquoted) : cellsOf(line);
  const [word = '', clue = ''] = cells;
  return cells.length === 2 && !NUMBERING.test(clue) ? [word, clue] : undefined;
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
    cellsOf(words).map((word) => ({ word, clue: unquoted(clue) }));
  const parts = line.split(/[,;\t]/).filter((part) => part.trim());
  const hasClue = (part: string): boolean =>
    CLUE_MARK.test(part) || CLUE_IN_BRACKETS.test(part.trim());
  if (parts.length > 1 && parts.every(hasClue)) {
    return parts.flatMap((part) => readLine(unnumbered(part), false));
  }
  const pair = asPair(line);
  const isPair = pair && (hasClueColumn || (line.includes('\t') && readsLikeClue(pair[1])));
  if (isPair && !CLUE_MARK.test(pair[0])) return withClue(...pair);
  const mark = CLUE_MARK.exec(line);
  if (mark) return withClue(line.slice(0, mark.index), line.slice(mark.index + mark[0].length));
  const [, words = line, clue = ''] = CLUE_IN_BRACKETS.exec(line) ?? [];
  return withClue(words, clue);
}

/** Reads a list as people paste it: from a document, a spreadsheet or a message. */
export function readWordText(text: string): WordText {
  const lines = text
    .split(/[\r\n\v\u2028]+/)
    .flatMap((line) => (/^\s*\d/.test(line) ? line.split(NEXT_NUMBER) : [line]))
    .map(unnumbered)
    .filter(Boolean);
  const problems: string[] = [];
  const [top = ''] = lines;
  const hasHeadings = COLUMN_HEADINGS.test(top);
  const hasTitle = lines.length > 1 && top.endsWith(':');
  if (hasTitle) problems.push(`“${top.slice(0, 40)}” was left out as a heading.`);
  if (hasHeadings || hasTitle) lines.shift();
  const hasClueColumn = hasHeadings || isClueTable(lines);

  const words = new Map<string, Word>();
  let repeats = 0;
  for (const typed of lines.flatMap((line) => readLine(line, hasClueColumn))) {
    const entry = {
      word: tidyWord(typed.word)
        .replace(/[.!?]{1,3}$/, '')
        .trim(),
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
