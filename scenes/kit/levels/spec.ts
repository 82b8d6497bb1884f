import type { ModeId, Options } from '../contract/entry';
import type { Box, Point } from '../run/maths';
import type { Sprite, Sprites } from '../stage/art';
import type { TuningValues } from '../tuning/schema';
import type { Pair } from './deck';
import type { Goal } from './goal';

export const MAX_LEVELS = 50;
export const MAX_LEVEL_NAME = 30;

/** A name, an id, and any of a grid, values of its own and a goal. */
export interface AnyLevel {
  /** Left out where it is the level's number: see ids.ts. */
  readonly id?: string;
  readonly name: string;
  /** What clears it when it is played alone. Without one, the game's own win does. */
  readonly goal?: Goal;
  /** What earns its two other stars: see `starGoalsOf`. */
  readonly stars?: readonly Goal[];
  /** Laid over the run's values while it is played. */
  readonly values?: TuningValues;
  /** The ids of the game's toggles that are on. */
  readonly toggles?: readonly string[];
  /** One character for each cell: the `mark` of its tile. */
  readonly rows?: readonly string[];
}

/** A wall, a garden, a maze or a formation. */
export interface Level extends AnyLevel {
  readonly rows: readonly string[];
}

export const hasGrid = (level: AnyLevel): level is Level => level.rows !== undefined;

/** Levels that lie beside a game's words or deck, or alone if that is the released one. */
export interface LevelsBeside {
  readonly levels: readonly AnyLevel[];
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

/** Without pairs, the game plays its own cards. */
export interface Deck {
  readonly pairs: readonly Pair[];
}

/** What a game's file of levels, words or pairs holds, and what a variant or a recording carries. */
export type Levels = readonly AnyLevel[] | LevelsBeside | WordList | Deck;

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
  /** The modes that play the levels of `file`. */
  readonly modes: readonly ModeId[];
  /** The contents of the file that designers edit. */
  readonly file: unknown;
  /** What a recording or a link that carries no levels was made on. It must never change. */
  readonly released: Data;
  /** The goal and stars of a new level. Without it, the studio suggests a score. */
  readonly starter?: Pick<AnyLevel, 'goal' | 'stars'>;
}

/** A game's `art` in a variant's look. */
export type OwnArt<Tuning> = (tuning: Tuning, options: Options, level?: Level) => Sprites;

/** The default export of the `levels.ts` of a game whose levels are grids. It loads without Phaser. */
export interface GridSpec<Tuning = TuningValues> extends Stored<readonly Level[]> {
  readonly kind: 'grid';
  /**
   * Every mode takes the grid, a level may go without, and each is played alone to its goal. The
   * scene finds it in `loneLevel`. `released` is empty, and `range` and `par` are not used.
   */
  readonly oneAtATime?: boolean;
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
  readonly draw: (level: Level, tuning: Tuning, own?: OwnArt<Tuning>) => Sprite;
  /** Where the cells lie in that picture. */
  readonly gridBox: (tuning: Tuning) => Box;
  /** A small picture of each tile, by its mark. */
  readonly icons: (tuning: Tuning, own?: OwnArt<Tuning>) => Sprites;
}

/** The default export of the `levels.ts` of a word game. */
export interface WordSpec extends Stored<WordList> {
  readonly kind: 'words';
}

/** The default export of the `levels.ts` of a game that deals pairs of cards. */
export interface DeckSpec extends Stored<Deck> {
  readonly kind: 'deck';
  /** `readPairs`. The game brings it, to keep it out of other games' downloads. */
  readonly read: (json: unknown) => { levels: Deck; problems: LevelProblem[] };
  /** How many pairs fill the board. */
  readonly room: (tuning: TuningValues, options: Options) => number;
  /** A variant's poster, from the game's sprites or its look's. */
  readonly draw: (pairs: readonly Pair[], art: Sprites, tuning: TuningValues) => Sprite;
}

/** The default export of the `levels.ts` of a game whose levels are values and goals alone. */
export interface GoalSpec extends Stored<readonly AnyLevel[]> {
  readonly kind: 'goals';
}

export type LevelSpec = GridSpec | GoalSpec | WordSpec | DeckSpec;

type WholeRun = 'released' | 'range' | 'par';

export function defineGrid<Tuning>(
  spec:
    | Omit<GridSpec<Tuning>, 'kind'>
    | (Omit<GridSpec<Tuning>, 'kind' | WholeRun> & { readonly oneAtATime: true }),
): GridSpec {
  // These functions only ever meet that game's tuning.
  return { kind: 'grid', released: [], ...spec } as unknown as GridSpec;
}

/** For a game with no grid that ships levels. Any other takes them from a design all the same. */
export function defineLevels(spec: Pick<GoalSpec, 'modes' | 'file' | 'starter'>): GoalSpec {
  return { kind: 'goals', released: [], ...spec };
}

const NO_FILE = { version: 1, levels: [] };
const GOALS_ONLY = defineLevels({ modes: [], file: NO_FILE });
const withoutFile = new WeakMap<LevelSpec, LevelSpec>();

/** What levels a mode takes. Every mode takes values and goals, whatever its game declares. */
export function levelSpecOf({ levels }: { readonly levels?: LevelSpec }, mode: ModeId): LevelSpec {
  if (levels?.modes.includes(mode)) return levels;
  if (!levels || !isAlwaysAlone(levels)) return GOALS_ONLY;
  const spec = withoutFile.get(levels) ?? { ...levels, file: NO_FILE };
  withoutFile.set(levels, spec);
  return spec;
}

/** Its file is a list of levels that only the picker leads to. Start Game plays none of them. */
export const isAlwaysAlone = (spec: LevelSpec): boolean =>
  spec.kind === 'goals' || (spec.kind === 'grid' && Boolean(spec.oneAtATime));

/** The game's own scene goes from each level to the next. */
export const playsInTurn = (spec: LevelSpec): spec is GridSpec & { oneAtATime?: false } =>
  spec.kind === 'grid' && !spec.oneAtATime;

export function isWordList(levels: Levels): levels is WordList {
  return 'words' in levels;
}
