import { useEffect, useEffectEvent, useRef } from 'react';
import { sameLevels } from '#kit/levels/check.ts';
import type { Levels } from '#kit/levels/spec.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { detailsStore, sameDetails, storedDetails, storeDetails } from './details-store';
import type { Action, History } from './history';
import { levelStore, storedLevels, storeLevels } from './level-store';
import { storeEdits } from './tuning-store';

/** All that another tab changes between two edits in this one is one step of the history. */
const OTHER_TAB = {};

/**
 * Keeps the draft on this device, and follows another tab's changes to its levels and details.
 * `edits` and `levels` are what differs from the game's files.
 */
export function useStoredDraft(
  { subject, details, defaultLevels, gesture }: History,
  edits: TuningValues,
  levels: Levels | undefined,
  dispatch: (action: Action) => void,
): void {
  const previous = useRef({ edits, levels, details });
  const isStoring = useRef(false);

  useEffect(() => {
    const before = previous.current;
    previous.current = { edits, levels, details };
    isStoring.current = true;
    storeEdits(subject, before.edits, edits);
    // Writing back what was only read could undo the other tab's next keystroke.
    if (gesture !== OTHER_TAB) {
      if (!sameLevels(before.levels, levels)) storeLevels(subject, levels);
      if (!sameDetails(before.details, details)) storeDetails(subject, details);
    }
    isStoring.current = false;
  }, [subject, edits, levels, details, gesture]);

  const follow = useEffectEvent((): void => {
    if (isStoring.current) return;
    dispatch({
      type: 'change',
      levels: storedLevels(subject) ?? defaultLevels,
      details: storedDetails(subject),
      gesture: OTHER_TAB,
    });
  });
  useEffect(() => {
    const stops = [levelStore, detailsStore].map((store) => store.subscribe(() => follow()));
    return () => stops.forEach((stop) => stop());
  }, []);
}
