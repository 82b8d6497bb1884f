import { checkLevels, sameLevels } from '../../../../scenes/kit/levels/check';
import type { Levels } from '../../../../scenes/kit/levels/spec';
import type { TuningValues } from '../../../../scenes/kit/tuning/schema';
import { changesFrom, settle, type TuningTarget } from './draft';

const MOST_UNDO_STEPS = 200;

interface Step {
  /** Every value as the controls show it, good or not. */
  readonly draft: TuningValues;
  /** The good tuning that the game plays. */
  readonly running: TuningValues;
  /** The same pair for the levels, if the mode has any. */
  readonly draftLevels?: Levels;
  readonly runningLevels?: Levels;
}

type Draft = Partial<Pick<Step, 'draft' | 'draftLevels'>>;

export interface History extends Step {
  readonly subject: TuningTarget;
  /** From the game's tuning.json. */
  readonly defaults: TuningValues;
  /** From the game's levels.json or words.json. */
  readonly defaultLevels?: Levels;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** The drag that made the latest step, and that may still add to it. */
  readonly gesture?: object;
}

export type Action =
  | { readonly type: 'change'; readonly values: TuningValues; readonly gesture?: object }
  | { readonly type: 'changeLevels'; readonly levels: Levels; readonly gesture?: object }
  /** The defaults, with these values over them and these levels in place of the file's. */
  | { readonly type: 'load'; readonly values: TuningValues; readonly levels?: Levels }
  /** The file has changed. Where it has, it wins over the draft. */
  | { readonly type: 'rebase'; readonly defaults: TuningValues }
  | { readonly type: 'rebaseLevels'; readonly defaults: Levels }
  | { readonly type: 'undo' | 'redo' };

/** The draft if it passes the checks, or else the last good levels. */
function settleLevels(
  { levelSpec }: TuningTarget,
  lastGood?: Levels,
  draft?: Levels,
): Levels | undefined {
  if (!levelSpec || draft === lastGood) return lastGood;
  const checked = checkLevels(levelSpec, draft);
  return checked.ok && !sameLevels(checked.levels, lastGood) ? checked.levels : lastGood;
}

export function openHistory(
  subject: TuningTarget,
  defaults: TuningValues,
  edits: TuningValues,
  defaultLevels?: Levels,
  draftLevels = defaultLevels,
): History {
  const draft = { ...defaults, ...edits };
  const running = settle(subject, defaults, draft);
  const runningLevels = settleLevels(subject, defaultLevels, draftLevels);
  const levels = { defaultLevels, draftLevels, runningLevels };
  return { subject, defaults, draft, running, ...levels, past: [], future: [] };
}

function isSame(one: TuningValues, other: TuningValues): boolean {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

function stepOf({ draft, running, draftLevels, runningLevels }: History): Step {
  return { draft, running, draftLevels, runningLevels };
}

function advance(history: History, wanted: Draft, gesture?: object): History {
  const { draft = history.draft, draftLevels = history.draftLevels } = wanted;
  const keepsLevels = sameLevels(draftLevels, history.draftLevels);
  if (keepsLevels && isSame(draft, history.draft)) return history;
  const goesOn = gesture && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, stepOf(history)].slice(-MOST_UNDO_STEPS);
  const running = settle(history.subject, history.running, draft);
  const levels = !keepsLevels && {
    draftLevels,
    runningLevels: settleLevels(history.subject, history.runningLevels, draftLevels),
  };
  return { ...history, draft, running, ...levels, past, future: [], gesture };
}

export function reduceHistory(history: History, action: Action): History {
  const { draft, defaults, defaultLevels, past, future } = history;
  switch (action.type) {
    case 'change':
      return advance(history, { draft: { ...draft, ...action.values } }, action.gesture);
    case 'changeLevels':
      return advance(history, { draftLevels: action.levels }, action.gesture);
    case 'load':
      return advance(history, {
        draft: { ...defaults, ...action.values },
        draftLevels: defaultLevels && (action.levels ?? defaultLevels),
      });
    case 'rebase': {
      if (isSame(defaults, action.defaults)) return history;
      const next = advance(history, {
        draft: { ...draft, ...changesFrom(defaults, action.defaults) },
      });
      return { ...next, defaults: action.defaults };
    }
    case 'rebaseLevels':
      if (sameLevels(defaultLevels, action.defaults)) return history;
      return {
        ...advance(history, { draftLevels: action.defaults }),
        defaultLevels: action.defaults,
      };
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
