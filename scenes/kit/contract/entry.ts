import type { Levels } from '../levels/spec';
import type { BotFactory } from './bot';
import type { Controls } from './controls';
import type { Playable } from './playable';

export const CATEGORIES = [
  'Board & Puzzle',
  'Arcade & Action',
  'Brain & Memory',
  'Multiplayer',
  'Fun & Casual',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const MODE_IDS = ['classic', 'deluxe'] as const;
export type ModeId = (typeof MODE_IDS)[number];
export const MODE_NAMES: Readonly<Record<ModeId, string>> = {
  classic: 'Classic',
  deluxe: 'Deluxe',
};

/** The chosen value of each of a mode's options. */
export type Options = Readonly<Record<string, string>>;

export interface Choice {
  readonly value: string;
  readonly label: string;
  /** Choosing this makes the run a match between two people. */
  readonly twoPlayer?: boolean;
}

/** Something a player chooses before a run that affects its rules. */
export interface OptionSpec {
  readonly id: string;
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly default: string;
  /** A matter of comfort, such as key repeat: it gets no high score of its own. */
  readonly comfort?: boolean;
  /** Whether it makes a difference on these levels. Where it makes none, it is not shown. */
  readonly appliesTo?: (levels: Levels) => boolean;
}

/** Orders equal scores. The scene's `tieBreak()` gives the number. */
export interface TieBreak {
  readonly label: string;
  readonly unit: 'ticks' | 'count';
  readonly better: 'lower' | 'higher';
}

export interface ModeEntry {
  /** One line for the menu that says what the mode is, and whether two can play it. */
  readonly summary?: string;
  /** The URL of an 8:5 picture of this mode. Without one, the game's is shown. */
  readonly thumbnail?: string;
  readonly objective: string;
  /** Replaces `objective` in a two-player match. */
  readonly twoPlayerObjective?: string;
  readonly controls: Controls;
  /** Replaces `controls` in a two-player match in which both play at once. */
  readonly twoPlayerControls?: Controls;
  readonly options?: readonly OptionSpec[];
  readonly tieBreak: TieBreak;
  /** Names the hand or keys shown while the game waits for its first input: low in the field, unless `high`. */
  readonly prompt?: { readonly keys: string; readonly touch: string; readonly high?: boolean };
  /** Nothing moves unless the player does, so Resume needs no count-in. */
  readonly turnBased?: boolean;
}

/** The default export of a game's `game.ts`. Every page loads it, so it must not import Phaser. */
export interface GameEntry {
  /** The folder's name, and the `{id}` of `/games/{id}`. */
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly category: Category;
  readonly difficulty: 'Easy' | 'Medium' | 'Hard';
  readonly players: 'Single' | 'Both' | 'Multi';
  /** The URL of an 8:5 picture. */
  readonly thumbnail: string;
  readonly tags: readonly string[];
  /** A new game has neither a rating nor a count of plays. */
  readonly rating?: number;
  readonly plays?: number;
  readonly featured: boolean;
  readonly engine: 'React';
  readonly estimatedTime: string;
  /** A coming-soon game is played only through `?preview=1`. */
  readonly status: 'released' | 'coming-soon';
  /** Raising it refuses every existing link. To change a rule, add a `legacy` tuning value instead. */
  readonly rulesVersion: number;
  readonly modes: { readonly classic: ModeEntry; readonly deluxe?: ModeEntry };
  readonly load: () => Promise<{ default: Playable }>;
  readonly loadBot: () => Promise<{ default: BotFactory }>;
}
