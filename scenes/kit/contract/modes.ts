import type { Levels } from '../levels/spec';
import type { Controls } from './controls';
import {
  MODE_IDS,
  type GameEntry,
  type ModeEntry,
  type ModeId,
  type Options,
  type OptionSpec,
} from './entry';

export function modesOf(game: GameEntry): ModeId[] {
  return MODE_IDS.filter((id) => game.modes[id]);
}

/** The named mode if the game has it, else Classic. */
export function pickMode(game: GameEntry, wanted: unknown): ModeId {
  return modesOf(game).find((id) => id === wanted) ?? 'classic';
}

export function modeOf(game: GameEntry, mode: ModeId): ModeEntry {
  return game.modes[mode] ?? game.modes.classic;
}

/** A value for each of the mode's options: the wanted one if it is on offer, else the default. */
export function pickOptions(
  mode: ModeEntry,
  wanted: Readonly<Record<string, unknown>> = {},
): Options {
  return Object.fromEntries(
    (mode.options ?? []).map(({ id, choices, default: fallback }) => [
      id,
      choices.find(({ value }) => value === wanted[id])?.value ?? fallback,
    ]),
  );
}

/** The options to offer or name for a run on these levels, or on the released ones. */
export function optionsFor(mode: ModeEntry, levels: Levels | undefined): OptionSpec[] {
  return (mode.options ?? []).filter(({ appliesTo }) => !levels || (appliesTo?.(levels) ?? true));
}

export function isTwoPlayer(mode: ModeEntry, options: Options): boolean {
  return (mode.options ?? []).some(({ id, choices }) =>
    choices.some(({ value, twoPlayer }) => twoPlayer && value === options[id]),
  );
}

/** The choice that makes a run a two-player match, or none if the mode has no such choice. */
export function twoPlayerOptions(mode: ModeEntry): Options {
  return Object.fromEntries(
    (mode.options ?? []).flatMap(({ id, choices }) =>
      choices.filter(({ twoPlayer }) => twoPlayer).map(({ value }) => [id, value]),
    ),
  );
}

export function controlsOf(mode: ModeEntry, options: Options): Controls {
  return (isTwoPlayer(mode, options) && mode.twoPlayerControls) || mode.controls;
}

export function thumbnailOf(game: GameEntry, mode: ModeId): string {
  return modeOf(game, mode).thumbnail ?? game.thumbnail;
}
