import type { NumberField } from '#kit/tuning/schema.ts';
import { halfWidth, readNumber } from '../values/typed-value';
import type { Figure, Measure } from '../playtest/figure';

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

function numberText(measure: Measure, amount: number): string {
  const maximumFractionDigits = measure === 'time' && amount < 20 ? 1 : 0;
  return amount.toLocaleString('en', { maximumFractionDigits });
}

export function amountText(measure: Measure, amount: number): string {
  return numberText(measure, amount) + { time: ' s', score: '', wins: '%' }[measure];
}

/** A figure and its margin, such as "30 s" and "(26–35)". */
export function figureParts(measure: Measure, figure: Figure): [amount: string, margin: string] {
  const amount = `${figure.isAtLeast ? 'over ' : ''}${amountText(measure, figure.amount)}`;
  const [low, high] = [figure.low, figure.high].map((end) => numberText(measure, end));
  if (figure.isAtLeast && figure.low === figure.amount) return [amount, ''];
  if (figure.high === Infinity) return [amount, `(${low} or more)`];
  return [amount, low === high ? '(±0)' : `(${low}–${high})`];
}

export function figureText(measure: Measure, figure: Figure): string {
  return figureParts(measure, figure).join(' ').trim();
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
