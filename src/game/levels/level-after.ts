import { reachesLevels } from '#runs/ranking/stars.ts';
import type { FinishedRun } from '#runs/record/record.ts';

/** Where Next Level leads, after a level that was cleared alone. */
export function levelAfter(
  { record, result }: FinishedRun,
  levelCount: number,
): number | undefined {
  const { level } = record;
  if (!level || level >= levelCount || !result.levels?.[0]?.cleared || !reachesLevels(record))
    return undefined;
  return level + 1;
}
