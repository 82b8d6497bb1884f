import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { clockText } from '#kit/run/time.ts';
import { formatNumber } from '#lib/format-number.ts';
import { findGame } from '#lib/games.ts';
import type { Counted } from '#runs/record/counting.ts';
import type { Played } from '#runs/record/last-played.ts';
import type { Target } from '#runs/record/links.ts';
import { addressOf, continueTarget } from '#runs/record/address.ts';
import { runLabel } from '#runs/record/label.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { ownTitleOf } from '#variants/variant.ts';

/** Leaves room for the games after them. */
const MOST_UNFINISHED = 6;

export interface Shortcut {
  readonly key: string;
  readonly game: GameEntry;
  readonly mode: ModeId;
  readonly variant?: Played['variant'];
  readonly link: Target;
  /** Such as "Easy · Deluxe". */
  readonly label: string;
  /** How far an unfinished run has got. */
  readonly progress?: string;
}

/** Each list has the latest first. */
export interface History {
  readonly saves: readonly SavedRun[];
  readonly played: readonly Played[];
  /** The ids of the games in the account's progress, which may have come from another device. */
  readonly recorded: readonly string[];
  readonly favourites: readonly string[];
}

/** A variant's own title heads its tile, so the label names the game instead. */
function labelOf(game: GameEntry, run: Counted): string {
  if (!ownTitleOf(run.variant)) return runLabel(run);
  return `${game.title} · ${runLabel({ ...run, variant: undefined })}`;
}

function toUnfinished({ record, score, ticks }: SavedRun): Shortcut | [] {
  const game = findGame(record.gameId);
  if (!game) return [];
  const progress = `Score ${formatNumber(score)} at ${clockText(ticks)}`;
  return {
    key: record.id,
    game,
    mode: record.mode,
    variant: record.variant,
    link: continueTarget(game, record),
    label: labelOf(game, record),
    progress,
  };
}

function toGame(gameId: string, { played, recorded }: History): Shortcut | [] {
  const game = findGame(gameId);
  if (!game) return [];
  const last = played.find((entry) => entry.gameId === gameId);
  if (!last && !recorded.includes(gameId)) {
    return {
      key: gameId,
      game,
      mode: 'classic',
      link: { to: `/games/${gameId}`, state: {} },
      label: 'Favourite',
    };
  }
  const { mode = 'classic', variant } = last ?? {};
  const terms = { gameId, mode, variant, twoPlayer: false, source: { kind: 'ordinary' } } as const;
  const label = labelOf(game, { ...terms, assisted: false });
  return { key: gameId, game, mode, variant, link: addressOf(game, terms), label };
}

const isSameGame = (one: Played, other: Played): boolean =>
  one.gameId === other.gameId && one.mode === other.mode && one.variant?.id === other.variant?.id;

/** Unfinished runs, then recent games, then favourites. What has an unfinished run is not repeated. */
export function shortcutsFrom(history: History): Shortcut[] {
  const saves = history.saves
    .filter(({ record }) => findGame(record.gameId))
    .slice(0, MOST_UNFINISHED);
  const played = history.played.filter(
    (one) => !saves.some(({ record }) => isSameGame(one, record)),
  );
  const others = [...history.recorded, ...history.favourites].filter(
    (id) => !saves.some(({ record }) => record.gameId === id),
  );
  const ids = new Set([...played.map(({ gameId }) => gameId), ...others]);
  return [
    ...saves.flatMap(toUnfinished),
    ...[...ids].flatMap((id) => toGame(id, { ...history, played })),
  ];
}
