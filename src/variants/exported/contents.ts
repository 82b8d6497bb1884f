// What an exported game holds besides its code. docs/stored-formats.md describes it.
import type { Character } from '#kit/look/characters.ts';
import type { Variant } from '../format';

export const EXPORT_FORMAT = 'gamebar-game';
export const EXPORT_VERSION = 1;
/** The ids of the page's elements. */
export const CONTENTS_ID = 'gamebar-game';
export const LICENCES_ID = 'licences';
export const ROOT_ID = 'root';

export interface ExportContents {
  readonly format: typeof EXPORT_FORMAT;
  readonly version: typeof EXPORT_VERSION;
  /** Keeps its bests apart from those of other files, which may all share one storage. */
  readonly id: string;
  /** With every value. */
  readonly variant: Variant;
  readonly seed?: string;
  /** Those that the look borrows. */
  readonly characters: readonly Character[];
}
