import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { DECLARED, lockedAchievements } from '#account/progress/achievements.ts';
import type { Progress } from '#account/progress/schema.ts';
import { GAMES } from '#lib/games.ts';
import type { MedalTarget } from '#runs/daily/medals.ts';
import { countingOf } from '#runs/record/counting.ts';
import { variantsOf } from '#variants/shipped.ts';
import { modeOf, modesOf, twoPlayerOptions } from '#kit/contract/modes.ts';
import { levelAfter } from '../levels/level-after';
import type { Finish } from '../run/credit';
import { nearAchievementShare, quickLoss } from './result.json';

export type NextStep =
  | { readonly kind: 'level'; readonly number: number }
  /** `place` counts from 0, for Bronze. */
  | { readonly kind: 'medal'; readonly place: number; readonly target?: MedalTarget }
  | { readonly kind: 'easy' | 'deluxe' }
  | {
      readonly kind: 'achievement';
      readonly description: string;
      readonly reached: number;
      readonly goal: number;
    }
  /** `forTwo` is its two-player mode, after a two-player match. */
  | { readonly kind: 'game'; readonly game: GameEntry; readonly forTwo?: ModeId };

export interface Circumstances {
  readonly levelCount: number;
  /** The finishes of this tab, oldest first and ending with this one. */
  readonly recent: readonly Pick<Finish, 'record' | 'result'>[];
  /** The owner's, if they are signed in. */
  readonly progress?: Progress;
}

function nextLevel(finish: Finish, levelCount: number): NextStep | undefined {
  const number = levelAfter(finish, levelCount);
  return number ? { kind: 'level', number } : undefined;
}

function nextMedal({ record, judgement }: Finish): NextStep | undefined {
  if (!countingOf(record).daily) return undefined;
  const place = judgement?.medal ?? 0;
  const target = judgement?.targets?.[place];
  return target || !judgement ? { kind: 'medal', place, target } : undefined;
}

function easy(
  { record: { gameId, mode, owner } }: Finish,
  recent: Circumstances['recent'],
): NextStep | undefined {
  const losses = recent
    .slice(-quickLoss.inARow)
    .filter(
      ({ record, result }) =>
        record.gameId === gameId &&
        record.mode === mode &&
        record.owner === owner &&
        record.variant?.id !== 'easy' &&
        !record.twoPlayer &&
        result.outcome === 'loss' &&
        result.ticks <= quickLoss.seconds * TICKS_PER_SECOND,
    );
  const hasEasy = variantsOf(gameId).some(
    (variant) => variant.slug === 'easy' && variant.mode === mode,
  );
  return hasEasy && losses.length === quickLoss.inARow ? { kind: 'easy' } : undefined;
}

function deluxe(game: GameEntry, { record, result }: Finish): NextStep | undefined {
  const isClassicWin = record.mode === 'classic' && result.outcome === 'win' && !record.twoPlayer;
  // Someone's own game has no Deluxe.
  return isClassicWin && game.modes.deluxe && record.variant?.shipped !== false
    ? { kind: 'deluxe' }
    : undefined;
}

/** The nearest of those that another run like this one could unlock. */
function achievement({ record }: Finish, progress?: Progress): NextStep | undefined {
  if (!progress || countingOf(record).board !== 'ranked') return undefined;
  const keys = (DECLARED.get(record.gameId) ?? [])
    .filter(({ mode = record.mode }) => mode === record.mode)
    .map(({ id }) => `${record.gameId}/${id}`);
  const [nearest] = lockedAchievements(progress)
    .filter(({ key }) => keys.includes(key))
    .map(({ description, goal, reached }) => ({
      description,
      goal,
      reached: reached(progress, Date.now()),
    }))
    .filter(({ reached, goal }) => reached / goal >= nearAchievementShare)
    .sort((one, other) => other.reached / other.goal - one.reached / one.goal);
  return nearest && { kind: 'achievement', ...nearest };
}

const modeForTwo = (game: GameEntry): ModeId | undefined =>
  modesOf(game).find((mode) => Object.keys(twoPlayerOptions(modeOf(game, mode))).length > 0);

/** The next released game like this one, in the catalogue, that this tab has not finished. */
function anotherGame(
  game: GameEntry,
  { record: { twoPlayer } }: Finish,
  recent: Circumstances['recent'],
): NextStep | undefined {
  const at = GAMES.indexOf(game);
  const released = [...GAMES.slice(at + 1), ...GAMES.slice(0, at)].filter(
    ({ status }) => status === 'released',
  );
  const alike = released.filter((other) =>
    twoPlayer ? modeForTwo(other) : other.category === game.category,
  );
  const isNew = ({ id }: GameEntry): boolean => !recent.some(({ record }) => record.gameId === id);
  const next = alike.find(isNew) ?? (twoPlayer ? alike[0] : released.find(isNew)) ?? released[0];
  return next && { kind: 'game', game: next, forTwo: twoPlayer ? modeForTwo(next) : undefined };
}

/** The one thing to try next. */
export function nextStepOf(
  game: GameEntry,
  finish: Finish,
  { levelCount, recent, progress }: Circumstances,
): NextStep | undefined {
  return (
    nextLevel(finish, levelCount) ??
    nextMedal(finish) ??
    easy(finish, recent) ??
    deluxe(game, finish) ??
    achievement(finish, progress) ??
    anotherGame(game, finish, recent)
  );
}
