import * as v from 'valibot';
import { readGrids } from '#kit/levels/read-grid.ts';
import type { Levels } from '#kit/levels/spec.ts';
import { readWords } from '#kit/levels/words.ts';
import { storedValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import type { TuningTarget } from './draft';

/** Each game's edited levels. They have a key of their own, so that a slider never rewrites them. */
export const levelStore = storedValue(
  'gamebar_levels',
  versionedFormat(1, { drafts: v.optional(v.record(v.string(), v.unknown()), {}) }),
);

/** A draft has the game's size and tiles, but need not pass its checks yet. */
export function storedLevels({ gameId, levelSpec: spec }: TuningTarget): Levels | undefined {
  if (!spec) return undefined;
  const json = levelStore.read().drafts[gameId];
  const { levels, problems } = spec.kind === 'grid' ? readGrids(spec, json) : readWords(json);
  return problems.length === 0 ? levels : undefined;
}

/** With no draft, removes the game's. */
export function storeLevels({ gameId }: TuningTarget, draft: Levels | undefined): void {
  levelStore.update((stored) => {
    const { [gameId]: _replaced, ...others } = stored.drafts;
    return { ...stored, drafts: draft ? { ...others, [gameId]: draft } : others };
  });
}
