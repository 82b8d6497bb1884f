import { useEffect, useEffectEvent, useMemo, useReducer } from 'react';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { checkLevels, describeProblem, sameLevels } from '#kit/levels/check.ts';
import { readLevelsFile } from '#kit/levels/file.ts';
import { fitFaults } from '#kit/levels/fit.ts';
import { levelSpecOf, type Levels } from '#kit/levels/spec.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { NO_DETAILS } from '#variants/design.ts';
import { designStore } from '#variants/design-store.ts';
import { awaitsConfirming } from '#variants/word-layout.ts';
import { watchFiles } from '../dev/file-updates';
import type { FileUpdate } from '../dev/protocol';
import { changesFrom, heldBack } from './draft';
import { openHistory, reduceHistory, type Action, type History } from './history';
import { partsOf, useStoredDesign } from './use-stored-design';

export interface Editor extends History {
  /** Nothing is stored under it until the first edit. */
  readonly designId: string;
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

/** One design's values, levels and details. The caller is keyed by the design. */
export function useEditor(
  game: GameEntry,
  mode: ModeId,
  playable: Playable,
  designId: string,
  store = designStore,
): Editor {
  const gameId = game.id;
  const { schema, feats } = playable;
  const levelSpec = levelSpecOf(playable, mode);
  const [history, dispatch] = useReducer(
    reduceHistory,
    { gameId, mode, schema, levelSpec, feats },
    (subject) => {
      const defaults = readTuningFile(gameId, schema, playable.tuningFile, mode);
      const design = store.known.get(designId);
      const { values = {}, levels, details } = design ? partsOf(subject, design) : {};
      return openHistory(subject, defaults, values, readLevelsFile(gameId, levelSpec), levels, {
        ...NO_DETAILS,
        ...details,
      });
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
  const isUnconfirmed = awaitsConfirming(history.details);
  const levelFaults = useMemo(() => {
    if (isUnconfirmed) return ['Confirm the word list as it was read.'];
    if (sameLevels(draftLevels, runningLevels)) return [];
    const checked = checkLevels(levelSpec, draftLevels);
    if (!checked.ok) return checked.problems.map(describeProblem);
    return fitFaults(playable, mode, running, checked.levels);
  }, [playable, mode, running, levelSpec, draftLevels, runningLevels, isUnconfirmed]);
  useStoredDesign(store, designId, game, history, dispatch);

  const takeLevels = (file: unknown): void => {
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
    designId,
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
