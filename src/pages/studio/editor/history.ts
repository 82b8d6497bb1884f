import { checkLevels, sameLevels } from '#kit/levels/check.ts';
import { fitFaults } from '#kit/levels/fit.ts';
import type { Levels } from '#kit/levels/spec.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { NO_DETAILS, type Details } from '#variants/design.ts';
import { changesFrom, gameDataOf, settle, type TuningTarget } from './draft';

const MOST_UNDO_STEPS = 200;

interface Step {
  /** Every value as the controls show it, good or not. */
  readonly draft: TuningValues;
  /** The good tuning that the game plays. */
  readonly running: TuningValues;
  /** The same pair for the levels. */
  readonly draftLevels: Levels;
  readonly runningLevels: Levels;
  readonly details: Details;
}

/** Parts of the draft. Whatever is left out stays as it is. */
export interface Change {
  readonly values?: TuningValues;
  readonly levels?: Levels;
  readonly details?: Partial<Details>;
}

export interface History extends Step {
  readonly subject: TuningTarget;
  /** From the game's tuning.json. */
  readonly defaults: TuningValues;
  /** From the game's levels.json or words.json. */
  readonly defaultLevels: Levels;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** The drag or the typing that made the latest step, and that may still add to it. */
  readonly gesture?: object;
}

export type Action =
  | ({ readonly type: 'change'; readonly gesture?: object } & Change)
  /** The defaults, with these values over them and these levels in place of the file's. */
  | ({ readonly type: 'load'; readonly gesture?: object } & Change)
  /** The file has changed. Where it has, it wins over the draft. */
  | { readonly type: 'rebase'; readonly defaults: TuningValues }
  | { readonly type: 'rebaseLevels'; readonly defaults: Levels }
  | { readonly type: 'undo' | 'redo' };

/** The draft if it passes the checks, else the last good levels if they fit the values, else the file's. */
function settleLevels(
  { subject, defaultLevels }: Pick<History, 'subject' | 'defaultLevels'>,
  running: TuningValues,
  lastGood: Levels,
  draft: Levels,
): Levels {
  const fits = (levels: Levels): boolean =>
    fitFaults(gameDataOf(subject), subject.mode, running, levels).length === 0;
  const checked = !sameLevels(draft, lastGood) && checkLevels(subject.levelSpec, draft);
  // The file's levels need not fit: a design that has not changed them does not hold them.
  if (checked && sameLevels(draft, defaultLevels)) return defaultLevels;
  if (checked && checked.ok && !sameLevels(checked.levels, lastGood) && fits(checked.levels))
    return checked.levels;
  return fits(lastGood) ? lastGood : defaultLevels;
}

export function openHistory(
  subject: TuningTarget,
  defaults: TuningValues,
  edits: TuningValues,
  defaultLevels: Levels = [],
  draftLevels = defaultLevels,
  details = NO_DETAILS,
): History {
  const draft = { ...defaults, ...edits };
  const running = settle(subject, defaults, draft);
  const runningLevels = settleLevels(
    { subject, defaultLevels },
    running,
    defaultLevels,
    draftLevels,
  );
  const levels = { defaultLevels, draftLevels, runningLevels };
  return { subject, defaults, draft, running, ...levels, details, past: [], future: [] };
}

function isSame(one: TuningValues, other: TuningValues): boolean {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

/** It looks into only what is not shared, so a look's unchanged pictures cost nothing. */
function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  return Object.keys({ ...one, ...other }).every((key) =>
    isEqual(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

export function sameDetails(one: Details, other: Details): boolean {
  const parts = Object.keys(NO_DETAILS) as (keyof Details)[];
  return parts.every((part) => isEqual(one[part], other[part]));
}

/** Nothing differs from the game's own files. */
export function isStock({
  draft,
  defaults,
  draftLevels,
  defaultLevels,
  details,
}: History): boolean {
  return (
    isSame(draft, defaults) &&
    sameDetails(details, NO_DETAILS) &&
    sameLevels(draftLevels, defaultLevels)
  );
}

function stepOf({ draft, running, draftLevels, runningLevels, details }: History): Step {
  return { draft, running, draftLevels, runningLevels, details };
}

/** Here `values` is the whole of the new draft. */
function advance(history: History, wanted: Change, gesture?: object): History {
  const { values: draft = history.draft, levels: draftLevels = history.draftLevels } = wanted;
  const keepsLevels = sameLevels(draftLevels, history.draftLevels);
  const changed = { ...history.details, ...wanted.details };
  const details = sameDetails(changed, history.details) ? history.details : changed;
  if (keepsLevels && details === history.details && isSame(draft, history.draft)) return history;
  const goesOn = gesture && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, stepOf(history)].slice(-MOST_UNDO_STEPS);
  const running = settle(history.subject, history.running, draft);
  const levels = (!keepsLevels || running !== history.running) && {
    draftLevels: keepsLevels ? history.draftLevels : draftLevels,
    runningLevels: settleLevels(history, running, history.runningLevels, draftLevels),
  };
  return { ...history, draft, running, ...levels, details, past, future: [], gesture };
}

export function reduceHistory(history: History, action: Action): History {
  const { draft, defaults, defaultLevels, past, future } = history;
  switch (action.type) {
    case 'change':
      return advance(
        history,
        { ...action, values: action.values && { ...draft, ...action.values } },
        action.gesture,
      );
    case 'load':
      return advance(
        history,
        {
          values: { ...defaults, ...action.values },
          levels: action.levels ?? defaultLevels,
          details: action.details,
        },
        action.gesture,
      );
    case 'rebase': {
      if (isSame(defaults, action.defaults)) return history;
      const next = advance(history, {
        values: { ...draft, ...changesFrom(defaults, action.defaults) },
      });
      return { ...next, defaults: action.defaults };
    }
    case 'rebaseLevels':
      if (sameLevels(defaultLevels, action.defaults)) return history;
      return {
        ...advance(history, { levels: action.defaults }),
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
