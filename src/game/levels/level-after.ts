import type { FinishedRun } from '#runs/record/record.ts';

/** Where Next Level leads, after a level that was cleared alone. */
export function levelAfter(
  { record, result }: FinishedRun,
  levelCount: number,
): number | undefined {
  const { level, source } = record;
  if (!level || level >= levelCount || !result.levels?.[0]?.cleared) return undefined;
  return source.kind === 'ordinary' || source.kind === 'seed' ? level + 1 : undefined;
}
