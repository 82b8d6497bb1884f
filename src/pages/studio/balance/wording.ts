import type { NumberField } from '#kit/tuning/schema.ts';
import { halfWidth, readNumber } from '../values/typed-value';
import type { Figure, Measure } from './aim';

interface MeasureText {
  readonly label: string;
  /** Heads a column or a chart. */
  readonly title: string;
  readonly unit: string;
  /** Completes "The novice bot …", before a figure. */
  readonly verb: string;
  readonly least: number;
  readonly most: number;
}

export const MEASURES: Readonly<Record<Measure, MeasureText>> = {
  time: {
    label: 'Survival time',
    title: 'Median survival time',
    unit: 'seconds',
    verb: 'lasts',
    least: 1,
    most: 600,
  },
  score: {
    label: 'Score',
    title: 'Median score',
    unit: 'points',
    verb: 'scores',
    least: 1,
    most: 10_000_000,
  },
  wins: { label: 'Win rate', title: 'Win rate', unit: '%', verb: 'wins', least: 0, most: 100 },
};

export const MEASURE_CHOICES = (Object.keys(MEASURES) as Measure[]).map((value) => ({
  value,
  label: MEASURES[value].label,
}));

export function amountText(measure: Measure, amount: number): string {
  if (measure === 'time') return `${Number(amount.toFixed(amount < 10 ? 1 : 0))} s`;
  return `${Math.round(amount).toLocaleString('en')}${measure === 'wins' ? '%' : ''}`;
}

export function figureText(measure: Measure, { amount, isAtLeast }: Figure): string {
  return `${isAtLeast ? 'over ' : ''}${amountText(measure, amount)}`;
}

/** Labels repeat from group to group, as Speed does. */
export function fieldName({ group, label }: NumberField): string {
  return `${group}: ${label}`;
}

function readSeconds(text: string): number | undefined {
  const [, minutes, seconds] = /^(\d+):([0-5]\d)$/.exec(text) ?? [];
  if (minutes) return 60 * Number(minutes) + Number(seconds);
  const [, amount = '', inMinutes] =
    /^(.*?)\s*(?:(m|mins?|minutes?)|s|secs?|seconds?)?$/.exec(text) ?? [];
  const number = readNumber(amount, { step: 0.1, unit: '' });
  return number && inMinutes ? 60 * number : number;
}

/** An aim's number as people type it, such as "1:30", "2 min", "1,200" or "80%". Else why it will not do. */
export function readTarget(measure: Measure, typed: string): number | string {
  const { unit, least, most } = MEASURES[measure];
  const text = halfWidth(typed).trim().toLowerCase();
  const target = measure === 'time' ? readSeconds(text) : readNumber(text, { step: 1, unit });
  if (target !== undefined && target >= least && target <= most) return target;
  return `The goal must be a number from ${least} to ${most.toLocaleString('en')} (${unit}).`;
}
