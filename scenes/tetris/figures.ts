import type { Figure, HudItem } from '../kit/contract/run';
import { clockText, TICKS_PER_SECOND } from '../kit/run/time';
import { gravityAt } from './gravity';
import type { TetrisScene } from './scene';

/** Worked out at each lock and each whole second, so that the figure holds still to be read. */
function piecesPerSecond({ placed, lockedAt, tick }: TetrisScene): number {
  const ticks = Math.max(lockedAt, tick - (tick % TICKS_PER_SECOND));
  return ticks > 0 ? (placed * TICKS_PER_SECOND) / ticks : 0;
}

/** The clock counts down to a time limit, and up in a sprint. */
function clockOrLevel({ tuning, tick, isSprint, level }: TetrisScene): HudItem {
  const secondsLeft = tuning.timeLimit - Math.floor(tick / TICKS_PER_SECOND);
  if (tuning.timeLimit > 0)
    return { label: 'Time', value: clockText(secondsLeft * TICKS_PER_SECOND) };
  return isSprint ? { label: 'Time', value: clockText(tick) } : { label: 'Level', value: level };
}

export function hudOf(scene: TetrisScene): HudItem[] {
  const { isSprint, score, lines, tuning } = scene;
  return [
    clockOrLevel(scene),
    { label: 'Lines', value: isSprint ? `${score}/${tuning.lineGoal}` : lines },
    { label: 'Pieces/s', value: piecesPerSecond(scene).toFixed(2) },
  ];
}

export function figuresOf({ tuning, level: current }: TetrisScene): Figure[] {
  const { rows, lockDelay, lockResets } = tuning;
  const speedAt = (level: number): number => gravityAt(level, tuning) * TICKS_PER_SECOND;
  return [
    { label: 'Fall speed now', value: speedAt(current), unit: 'rows/s' },
    ...[1, 5, 10, 15].map((level) => ({
      label: `Time to the floor at level ${level}`,
      value: rows / speedAt(level),
      unit: 's',
    })),
    { label: 'Longest stall on one row', value: (lockDelay * (lockResets + 1)) / 1000, unit: 's' },
  ];
}
