import type { GameEntry } from '#kit/contract/entry.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { DECLARED, lockedAchievements } from '#account/progress/achievements.ts';
import type { Progress } from '#account/progress/schema.ts';
import { GAMES } from '#lib/games.ts';
import type { MedalTarget } from '#runs/daily/medals.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { countingOf } from '#runs/record/counting.ts';
import { variantsOf } from '#variants/shipped.ts';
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
  | { readonly kind: 'game'; readonly game: GameEntry };

export interface Circumstances {
  readonly levelCount: number;
  /** The finishes of this tab, oldest first and ending with this one. */
  readonly recent: readonly Pick<Finish, 'record' | 'result'>[];
  /** The owner's, if they are signed in. */
  readonly progress?: Progress;
}

function nextLevel({ record, result }: Finish, levelCount: number): NextStep | undefined {
  const { level } = record;
  if (!level || level >= levelCount || !result.levels?.[0]?.cleared || !reachesLevels(record))
    return undefined;
  return { kind: 'level', number: level + 1 };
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
  return isClassicWin && game.modes.deluxe ? { kind: 'deluxe' } : undefined;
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

/** The next released game in the catalogue that this tab has not finished, if there is one. */
function anotherGame(game: GameEntry, recent: Circumstances['recent']): NextStep | undefined {
  const at = GAMES.indexOf(game);
  const others = [...GAMES.slice(at + 1), ...GAMES.slice(0, at)].filter(
    ({ status }) => status === 'released',
  );
  const next =
    others.find(({ id }) => !recent.some(({ record }) => record.gameId === id)) ?? others[0];
  return next && { kind: 'game', game: next };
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
    anotherGame(game, recent)
  );
}
