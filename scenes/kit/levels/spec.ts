import type { ModeId } from '../contract/entry';
import type { Box, Point } from '../run/maths';
import type { Sprite, Sprites } from '../stage/art';
import type { TuningValues } from '../tuning/schema';

export const MAX_LEVELS = 50;
export const MAX_LEVEL_NAME = 30;

/** A wall, a garden or a maze. */
export interface Level {
  /** Left out where it is the level's number: see ids.ts. */
  readonly id?: string;
  readonly name: string;
  /** The ids of the game's toggles that are on. */
  readonly toggles?: readonly string[];
  /** One character for each cell: the `mark` of its tile. */
  readonly rows: readonly string[];
}

export interface WordGroup {
  readonly clue: string;
  readonly words: readonly string[];
}

export interface WordList {
  /** A run deals every word, or only a sample of the length that the player chose. */
  readonly deal: 'all' | 'sample';
  /** The letters that have a key each, in lower case. Without it, A to Z. */
  readonly alphabet?: string;
  /** What a missed word does to the run. Without it, the run ends. */
  readonly afterMiss?: 'end' | 'continue';
  readonly words: readonly (string | WordGroup)[];
}

/** What a game's `levels.json` or `words.json` holds, and what a variant or a recording carries. */
export type Levels = readonly Level[] | WordList;

export interface LevelProblem {
  /** A sentence for a designer. */
  readonly message: string;
  /** The level's place in the list, from 0. */
  readonly index?: number;
  /** The cells at fault. A message names the first. */
  readonly cells?: readonly Point[];
}

export interface Tile {
  readonly mark: string;
  readonly name: string;
  /** A level holds at most one, so painting it moves it. */
  readonly unique?: boolean;
  /** The mark that it leaves behind when it moves, if not the first tile's. */
  readonly leaves?: string;
}

/** Level numbers, from 1. Past the end of the list, the levels repeat. */
export interface LevelRange {
  readonly first: number;
  readonly last: number;
}

interface Stored<Data> {
  /** The modes that play the levels. */
  readonly modes: readonly ModeId[];
  /** The contents of the file that designers edit. */
  readonly file: unknown;
  /** What a recording or a link that carries no levels was made on. It must never change. */
  readonly released: Data;
}

/** The default export of the `levels.ts` of a game whose levels are grids. It loads without Phaser. */
export interface GridSpec<Tuning = TuningValues> extends Stored<readonly Level[]> {
  readonly kind: 'grid';
  readonly columns: number;
  readonly rows: number;
  /** The first is what erasing leaves. */
  readonly tiles: readonly [Tile, ...Tile[]];
  readonly toggles?: readonly { readonly id: string; readonly label: string }[];
  /** The rows of a new level. */
  readonly blank: readonly string[];
  /** Why a level of the right size and tiles cannot be played. */
  readonly check: (level: Level) => LevelProblem[];
  /** The levels that a whole run plays, out of a list of `count`. */
  readonly range: (count: number, tuning: Tuning) => LevelRange;
  /** The ticks within which clearing level `number` earns its third star. */
  readonly par: (level: Level, number: number, tuning: Tuning) => number;
  /** The level as it starts, in the game's art, from the corner of the field. */
  readonly draw: (level: Level, tuning: Tuning) => Sprite;
  /** Where the cells lie in that picture. */
  readonly gridBox: (tuning: Tuning) => Box;
  /** A small picture of each tile, by its mark. */
  readonly icons: (tuning: Tuning) => Sprites;
}

/** The default export of the `levels.ts` of a word game. */
export interface WordSpec extends Stored<WordList> {
  readonly kind: 'words';
}

export type LevelSpec = GridSpec | WordSpec;

export function defineGrid<Tuning>(spec: Omit<GridSpec<Tuning>, 'kind'>): GridSpec {
  // These functions only ever meet that game's tuning.
  return { kind: 'grid', ...spec } as unknown as GridSpec;
}

/** The game's declaration, if this mode plays levels. */
export function levelSpecOf(
  { levels }: { readonly levels?: LevelSpec },
  mode: ModeId,
): LevelSpec | undefined {
  return levels?.modes.includes(mode) ? levels : undefined;
}

export function isWordList(levels: Levels): levels is WordList {
  return 'words' in levels;
}
