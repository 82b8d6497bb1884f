import type { TuningValues } from '../../../../scenes/kit/tuning/schema';
import { changesFrom, settle, type TuningTarget } from './draft';

const MOST_UNDO_STEPS = 200;

interface Step {
  /** Every value as the controls show it, good or not. */
  readonly draft: TuningValues;
  /** The good tuning that the game plays. */
  readonly running: TuningValues;
}

export interface History extends Step {
  readonly subject: TuningTarget;
  /** From the game's tuning.json. */
  readonly defaults: TuningValues;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** The drag that made the latest step, and that may still add to it. */
  readonly gesture?: object;
}

export type Action =
  | { readonly type: 'change'; readonly values: TuningValues; readonly gesture?: object }
  /** The defaults, with these values over them. */
  | { readonly type: 'load'; readonly values: TuningValues }
  /** The file has changed. Where it has, it wins over the draft. */
  | { readonly type: 'rebase'; readonly defaults: TuningValues }
  | { readonly type: 'undo' | 'redo' };

export function openHistory(
  subject: TuningTarget,
  defaults: TuningValues,
  edits: TuningValues,
): History {
  const draft = { ...defaults, ...edits };
  const running = settle(subject, defaults, draft);
  return { subject, defaults, draft, running, past: [], future: [] };
}

function isSame(one: TuningValues, other: TuningValues): boolean {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

function stepOf({ draft, running }: History): Step {
  return { draft, running };
}

function advance(history: History, draft: TuningValues, gesture?: object): History {
  if (isSame(draft, history.draft)) return history;
  const goesOn = gesture && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, stepOf(history)].slice(-MOST_UNDO_STEPS);
  const running = settle(history.subject, history.running, draft);
  return { ...history, draft, running, past, future: [], gesture };
}

export function reduceHistory(history: History, action: Action): History {
  const { draft, defaults, past, future } = history;
  switch (action.type) {
    case 'change':
      return advance(history, { ...draft, ...action.values }, action.gesture);
    case 'load':
      return advance(history, { ...defaults, ...action.values });
    case 'rebase': {
      if (isSame(defaults, action.defaults)) return history;
      const next = advance(history, { ...draft, ...changesFrom(defaults, action.defaults) });
      return { ...next, defaults: action.defaults };
    }
    case 'undo':
    case 'redo': {
      const step = (action.type === 'undo' ? past : future).at(-1);
      if (!step) return history;
      const stacks =
        action.type === 'undo'
          ? { past: past.slice(0, -1), future: [...future, stepOf(history)] }
          : { past: [...past, stepOf(history)], future: future.slice(0, -1) };
      return { ...history, ...step, ...stacks, gesture: undefined };
    }
  }
}
