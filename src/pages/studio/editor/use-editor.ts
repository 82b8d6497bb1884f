import { useEffect, useEffectEvent, useMemo, useReducer } from 'react';
import type { ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { checkLevels, describeProblem, sameLevels } from '#kit/levels/check.ts';
import { readLevelsFile } from '#kit/levels/file.ts';
import { levelSpecOf, type Levels } from '#kit/levels/spec.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { watchFiles } from '../dev/file-updates';
import type { FileUpdate } from '../dev/protocol';
import { storedDetails } from './details-store';
import { changesFrom, heldBack } from './draft';
import { openHistory, reduceHistory, type Action, type History } from './history';
import { storedLevels } from './level-store';
import { storedEdits } from './tuning-store';
import { useStoredDraft } from './use-stored-draft';

export interface Editor extends History {
  /** The values of the draft that are not the defaults. */
  readonly edits: TuningValues;
  /** Why a value of the draft is not running, by key. */
  readonly faults: ReadonlyMap<string, string>;
  /** The last good levels, unless they are those of the game's file. */
  readonly levels: Levels | undefined;
  /** Why the draft of the levels is not running. */
  readonly levelFaults: readonly string[];
  /** Any value or level differs from the game's files. */
  readonly isEdited: boolean;
  readonly dispatch: (action: Action) => void;
  /** Takes the new contents of the game's tuning.json. */
  readonly takeFile: (file: unknown) => void;
  /** Takes the new contents of its levels.json or words.json. */
  readonly takeLevels: (file: unknown) => void;
}

/** One mode's values, levels and details, as edited on this device. The caller is keyed by the game and the mode. */
export function useEditor(gameId: string, mode: ModeId, playable: Playable): Editor {
  const { schema } = playable;
  const levelSpec = levelSpecOf(playable, mode);
  const [history, dispatch] = useReducer(
    reduceHistory,
    { gameId, mode, schema, levelSpec },
    (subject) => {
      const defaults = readTuningFile(gameId, schema, playable.tuningFile, mode);
      return openHistory(
        subject,
        defaults,
        storedEdits(subject),
        levelSpec && readLevelsFile(gameId, levelSpec),
        storedLevels(subject),
        storedDetails(subject),
      );
    },
  );
  const { subject, defaults, draft, running } = history;
  const edits = useMemo(() => changesFrom(defaults, draft), [defaults, draft]);
  const faults = useMemo(() => heldBack(subject, running, draft), [subject, running, draft]);

  const { defaultLevels, draftLevels, runningLevels } = history;
  const [levels, editedLevels] = useMemo(
    () =>
      [runningLevels, draftLevels].map((own) => (sameLevels(own, defaultLevels) ? undefined : own)),
    [runningLevels, draftLevels, defaultLevels],
  );
  const levelFaults = useMemo(() => {
    if (!levelSpec || sameLevels(draftLevels, runningLevels)) return [];
    const checked = checkLevels(levelSpec, draftLevels);
    return checked.ok ? [] : checked.problems.map(describeProblem);
  }, [levelSpec, draftLevels, runningLevels]);
  useStoredDraft(history, edits, editedLevels, dispatch);

  const takeLevels = (file: unknown): void => {
    if (!levelSpec) return;
    dispatch({ type: 'rebaseLevels', defaults: readLevelsFile(gameId, levelSpec, file) });
  };
  const takeFile = (file: unknown): void =>
    dispatch({ type: 'rebase', defaults: readTuningFile(gameId, schema, file, mode) });
  const onFileUpdate = useEffectEvent((update: FileUpdate): void => {
    if (update.gameId !== gameId) return;
    if (update.file) takeFile(update.file);
    if (update.levelsFile) takeLevels(update.levelsFile);
  });
  useEffect(() => watchFiles((update) => onFileUpdate(update)), []);

  const isEdited = Object.keys(edits).length > 0 || editedLevels !== undefined;
  return {
    ...history,
    edits,
    faults,
    levels,
    levelFaults,
    isEdited,
    dispatch,
    takeFile,
    takeLevels,
  };
}
