import * as v from 'valibot';
import { sameLevels } from '../../../../scenes/kit/levels/check';
import { readGrids } from '../../../../scenes/kit/levels/read-grid';
import type { Levels, LevelSpec } from '../../../../scenes/kit/levels/spec';
import { readWords } from '../../../../scenes/kit/levels/words';
import { storedValue } from '../../../device/stored-value';
import { versionedFormat } from '../../../device/versioned-format';

/** Each game's edited levels. They have a key of their own, so that a slider never rewrites them. */
const levelStore = storedValue(
  'gamebar_levels',
  versionedFormat(1, { drafts: v.optional(v.record(v.string(), v.unknown()), {}) }),
);

/** A draft has the game's size and tiles, but need not pass its checks yet. */
export function storedLevels(gameId: string, spec: LevelSpec): Levels | undefined {
  const json = levelStore.read().drafts[gameId];
  const { levels, problems } = spec.kind === 'grid' ? readGrids(spec, json) : readWords(json);
  return problems.length === 0 ? levels : undefined;
}

let isStoring = false;

/** Calls back when another tab changes a draft. Returns the function that stops it. */
export function watchStoredLevels(listener: () => void): () => void {
  return levelStore.subscribe(() => isStoring || listener());
}

/** With no draft, removes the game's. */
export function storeLevels(gameId: string, spec: LevelSpec, draft: Levels | undefined): void {
  if (sameLevels(storedLevels(gameId, spec), draft)) return;
  isStoring = true;
  levelStore.update((stored) => {
    const { [gameId]: _replaced, ...others } = stored.drafts;
    return { ...stored, drafts: draft ? { ...others, [gameId]: draft } : others };
  });
  isStoring = false;
}
