import { useEffect, useEffectEvent, useRef } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { modeOf, pickOptions } from '#kit/contract/modes.ts';
import { readShape, sameLevels } from '#kit/levels/check.ts';
import { isAlwaysAlone } from '#kit/levels/spec.ts';
import { tunableValues, withLegacyValues } from '#kit/tuning/schema.ts';
import { NO_DETAILS, type Design } from '#variants/design.ts';
import type { DesignStore } from '#variants/design-store.ts';
import { changesFrom, type TuningTarget } from './draft';
import { isStock, type Action, type Change, type History } from './history';

/** All that is changed elsewhere between two edits in this editor is one step of the history. */
const ELSEWHERE = {};

/** Its levels have the game's size and tiles, but need not pass its checks yet. */
export function partsOf({ schema, mode, levelSpec: spec }: TuningTarget, design: Design): Change {
  const json = design.levels ?? (isAlwaysAlone(spec) ? undefined : spec.released);
  const read = json === undefined ? undefined : readShape(spec, json);
  return {
    values: withLegacyValues(schema, mode, design.values),
    levels: read?.problems.length === 0 ? read.levels : undefined,
    details: { ...NO_DETAILS, ...design.details },
  };
}

/** Saves the design as it changes, and follows what another tab or the list does to it. */
export function useStoredDesign(
  store: DesignStore,
  id: string,
  game: GameEntry,
  history: History,
  dispatch: (action: Action) => void,
): void {
  const { subject, draft, draftLevels, details } = history;
  const seen = useRef({ history, design: store.known.get(id) });

  const save = useEffectEvent((): void => {
    const { history: last, design } = seen.current;
    seen.current.history = history;
    const keepsLevels = last.draftLevels === draftLevels;
    const isSame = keepsLevels && last.draft === draft && last.details === details;
    if (isSame || history.gesture === ELSEWHERE || (!design && isStock(history))) return;
    const { mode, levelSpec } = subject;
    const implied = isAlwaysAlone(levelSpec) ? history.defaultLevels : levelSpec.released;
    const isImplied = (): boolean => sameLevels(draftLevels, implied);
    const levels = design && keepsLevels ? design.levels : isImplied() ? undefined : draftLevels;
    const values = {
      ...tunableValues(subject.schema, mode, draft),
      ...changesFrom(history.defaults, draft),
    };
    const options = pickOptions(modeOf(game, mode), details.options);
    const parts = { game: game.id, mode, values, levels, details: { ...details, options } };
    seen.current.design = store.edit({ ...design, ...parts }, id);
  });
  useEffect(() => save(), [draft, draftLevels, details]);

  useEffect(() => {
    function follow(): void {
      const design = store.known.get(id);
      if (!design || design.isDeleted || design === seen.current.design) return;
      seen.current.design = design;
      dispatch({ type: 'load', ...partsOf(subject, design), gesture: ELSEWHERE });
    }
    store.addEventListener('change', follow);
    return () => store.removeEventListener('change', follow);
  }, [store, id, subject, dispatch]);
}
