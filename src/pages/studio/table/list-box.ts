import type { Role, WordLayout } from '#variants/word-layout.ts';
import type { Separator } from './read-table';

/** The text in a paste box, and the table that it was read as. */
export interface ListBox {
  readonly text: string;
  readonly layout: WordLayout;
  readonly separator: Separator;
  /** A row's `key` is how `layout.headings` names it. */
  readonly rows: readonly Readonly<{ cells: readonly string[]; key: string; isHeading: boolean }>[];
  readonly columns: readonly Role[];
}

/** An edit leaves the start or the end of a text as it was. */
export function isEditOf(before: string, text: string): boolean {
  const part = Math.ceil(before.length / 3);
  return part > 0 && (text.startsWith(before.slice(0, part)) || text.endsWith(before.slice(-part)));
}
