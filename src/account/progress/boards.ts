import { MODE_NAMES, type GameEntry, type ModeId, type Options } from '#kit/contract/entry.ts';
import { modeOf, modesOf, pickOptions } from '#kit/contract/modes.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { variantKey } from '#runs/record/slot.ts';
import { compareText } from './tables';

/** One high-score table: a game, a mode and the options that affect the score. */
export interface Board {
  /** Such as `tic-tac-toe/deluxe?opponent=hard&size=4`. It is stored, so it never changes. */
  readonly key: string;
  readonly game: GameEntry;
  readonly mode: ModeId;
  readonly options: Options;
  /** Such as "Deluxe · Opponent: Hard". */
  readonly label: string;
  /** A shipped variant's own board. */
  readonly isVariant?: boolean;
}

/**
 * Options at their default are left out of the key, so that a game can gain an option without its
 * players losing their scores.
 */
export function boardOf(game: GameEntry, mode: ModeId, wanted: Options = {}): Board {
  const entry = modeOf(game, mode);
  const options = pickOptions(entry, wanted);
  const changed = (entry.options ?? []).filter(
    (option) => !option.comfort && options[option.id] !== option.default,
  );
  const query = new URLSearchParams(
    changed.toSorted((a, b) => compareText(a.id, b.id)).map(({ id }) => [id, options[id] ?? '']),
  ).toString();
  const labels = changed.map(
    ({ id, label, choices }) =>
      `${label}: ${choices.find(({ value }) => value === options[id])?.label}`,
  );
  return {
    key: `${game.id}/${mode}${query && `?${query}`}`,
    game,
    mode,
    options,
    label: [MODE_NAMES[mode], ...labels].join(' · '),
  };
}

export const gameIdOf = (key: string): string => key.split('/', 1)[0] ?? key;

/** What a run's Times Played belongs to: its variant or level if it has one, or else its game. */
export function playsKey(terms: RunTerms): string {
  const suffix = variantKey(terms);
  return suffix ? `${terms.gameId}/${terms.mode}${suffix}` : terms.gameId;
}

export const challengeKey = (board: Board, seed: string): string => `${board.key}#${seed}`;

/** The game's boards among the keys, in order. A key that the game no longer offers is skipped. */
export function boardsAmong(game: GameEntry, keys: readonly string[]): Board[] {
  const sorted = [...new Set(keys)].sort(compareText);
  return modesOf(game).flatMap((mode) =>
    sorted.flatMap((key) => {
      const board = boardOf(game, mode, Object.fromEntries(new URLSearchParams(key.split('?')[1])));
      return board.key === key ? [board] : [];
    }),
  );
}
