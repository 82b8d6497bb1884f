import { useEffect, useEffectEvent, useMemo, useReducer, useRef } from 'react';
import type { ModeId } from '../../../../scenes/kit/contract/entry';
import type { Playable } from '../../../../scenes/kit/contract/playable';
import { readTuningFile } from '../../../../scenes/kit/tuning/file';
import type { TuningValues } from '../../../../scenes/kit/tuning/schema';
import { watchFiles } from '../dev/file-updates';
import type { FileUpdate } from '../dev/protocol';
import { changesFrom, heldBack } from './draft';
import { openHistory, reduceHistory, type Action, type History } from './history';
import { storedEdits, storeEdits } from './tuning-store';

export interface Editor extends History {
  /** The values of the draft that are not the defaults. */
  readonly edits: TuningValues;
  /** Why a value of the draft is not running, by key. */
  readonly faults: ReadonlyMap<string, string>;
  readonly dispatch: (action: Action) => void;
  /** Takes the new contents of the game's tuning.json. */
  readonly takeFile: (file: unknown) => void;
}

/** One mode's values, as edited on this device. The caller is keyed by the game and the mode. */
export function useEditor(gameId: string, mode: ModeId, playable: Playable): Editor {
  const { schema } = playable;
  const [history, dispatch] = useReducer(reduceHistory, { gameId, mode, schema }, (subject) => {
    const defaults = readTuningFile(gameId, schema, playable.tuningFile, mode);
    return openHistory(subject, defaults, storedEdits(subject));
  });
  const { subject, defaults, draft, running } = history;
  const edits = useMemo(() => changesFrom(defaults, draft), [defaults, draft]);
  const faults = useMemo(() => heldBack(subject, running, draft), [subject, running, draft]);

  const stored = useRef<TuningValues>(undefined);
  useEffect(() => {
    storeEdits(subject, stored.current ?? storedEdits(subject), edits);
    stored.current = edits;
  }, [subject, edits]);

  const takeFile = (file: unknown): void =>
    dispatch({ type: 'rebase', defaults: readTuningFile(gameId, schema, file, mode) });
  const onFileUpdate = useEffectEvent((update: FileUpdate): void => {
    if (update.gameId === gameId && update.file) takeFile(update.file);
  });
  useEffect(() => watchFiles((update) => onFileUpdate(update)), []);

  return { ...history, edits, faults, dispatch, takeFile };
}
