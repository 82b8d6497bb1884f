import { showValue } from '../tuning/check';
import { isSection } from '../tuning/file';
import { LIMITS, MAX_TARGET, type Goal } from './goal';
import type { AnyLevel } from './spec';

function isGoal(json: unknown, isStar: boolean): json is Goal {
  const [[count, target] = [], other] = isSection(json) ? Object.entries(json) : [];
  const isCount = count && !other && count.length <= 30 && (isStar || !LIMITS.includes(count));
  const least = count === 'livesLost' ? 0 : 1;
  return Boolean(
    isCount && Number.isInteger(target) && Number(target) >= least && Number(target) <= MAX_TARGET,
  );
}

/** A level's values, goal and stars, or what is wrong with their shape. `fit.ts` checks the rest. */
export function readRules({
  values = {},
  goal,
  stars,
}: Readonly<Record<string, unknown>>): Omit<AnyLevel, 'name'> | string {
  if (!isSection(values) || Object.values(values).some((value) => typeof value === 'object')) {
    return `Its values are ${showValue(values)}, but they must be an object of values.`;
  }
  if (goal !== undefined && !isGoal(goal, false)) {
    return `Its goal is ${showValue(goal)}, but it must be one count with a whole number from 1 to ${MAX_TARGET}, such as {"score":100}.`;
  }
  const isPair = Array.isArray(stars) && stars.length === 2;
  if (stars !== undefined && !(goal && isPair && stars.every((star) => isGoal(star, true)))) {
    return `Its stars are ${showValue(stars)}, but they must be two more goals beside its own.`;
  }
  return {
    ...(goal && { goal }),
    ...(isPair && { stars }),
    ...(Object.keys(values).length > 0 && { values: values as AnyLevel['values'] }),
  };
}
