import type { Word } from '#kit/levels/words.ts';

const QUOTED_CELL = /(^|[\t,;])("(?:[^"]|""){1,500}")(?=$|[\t,;])/gm;
/** Columns that are lined up with spaces. */
const WIDE_GAP = / {3,}/g;
/** What else people put between words, though a clue may hold them too. */
const OTHER_SEPARATOR = / [•·/] |[，、]/g;
/** An empty row, a rule, or Excel's note of its separator. */
const NO_CONTENT = /^(?:[\s,;:|=-]*|sep=.)$/;

const WORD_HEADING =
  /^(?:(?:spelling |vocabulary |key ?)?words?|terms?|spellings?|vocabulary|answers?)$/i;
/** The better clue first. */
const CLUE_HEADINGS = [
  /^(?:clue|hint)s?$/i,
  /^(?:definition|meaning|description)s?$/i,
  /^(?:category|topic|theme)$/i,
];
/** Without a clue's, one of these tells headings from a row of words that has "word" in it. */
const OTHER_HEADING = /^(?:#|[Nn]o\.|No|Number|Week|Part of [Ss]peech|Sentence|Example.*)$/;
/** A title may stand above the column headings. */
const MOST_TITLE_ROWS = 3;

export interface Table {
  /** The lines that were left out as titles. */
  readonly headings: readonly string[];
  /** As they were typed. */
  readonly rows: readonly Word[];
}

export function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^["“‘'](.*)["”’']$/, '$1')
    .replaceAll('""', '"');
}

function withTabs(line: string): string {
  if (line.startsWith('|')) return line.slice(1).replaceAll('|', '\t');
  if (line.includes('\t')) return line;
  const spaced = line.replace(WIDE_GAP, '\t');
  return /[,;:=]| [-–—] /.test(line) ? spaced : spaced.replace(OTHER_SEPARATOR, '\t');
}

/** The lines that hold something. A spreadsheet's cell stays on one, and any table has tabs. */
export function linesOf(text: string): string[] {
  return text
    .replace(/^\ufeff/, '')
    .replaceAll('**', '')
    .replace(QUOTED_CELL, (_, before: string, cell: string) => before + cell.replace(/\s+/g, ' '))
    .split(/[\r\n\v\u2028]+/)
    .filter((line) => !NO_CONTENT.test(line))
    .map(withTabs);
}

/** Empty cells keep their places. */
function columnsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`[${separator}]( *"(?:[^"]|"")*"|[^${separator}]*)`, 'g');
  return Array.from(`${separator}${line}`.matchAll(cell), ([, text = '']) => text);
}

/** The words and clues of a table, if one of its first rows names the columns. */
export function readTable(lines: readonly string[]): Table | undefined {
  for (const [top, line] of lines
    .slice(0, -1)
    .slice(0, MOST_TITLE_ROWS + 1)
    .entries()) {
    const separator = ['\t', ';', '|', ','].find((mark) => line.includes(mark));
    if (!separator) continue;
    const names = columnsOf(line, separator).map(unquoted);
    const columnOf = (heading: RegExp): number => names.findIndex((name) => heading.test(name));
    const wordAt = columnOf(WORD_HEADING);
    const clueAt = CLUE_HEADINGS.map(columnOf).find((column) => column >= 0) ?? -1;
    if (wordAt < 0 || (clueAt < 0 && columnOf(OTHER_HEADING) < 0)) continue;

    const rows = lines.slice(top + 1).map((row): Word => {
      const cells = columnsOf(row, separator);
      // A clue typed in the last column may have commas of its own.
      const end = separator === ',' && clueAt === names.length - 1 ? cells.length : clueAt + 1;
      const clue = clueAt < 0 ? '' : cells.slice(clueAt, end).join(separator);
      return { word: unquoted(cells[wordAt] ?? ''), clue: unquoted(clue) };
    });
    return { headings: lines.slice(0, top), rows };
  }
  return undefined;
}
