import type { ReactNode } from 'react';
import type { SkillId } from '#kit/contract/bot.ts';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import { LIMIT_MINUTES } from '../playtest/run-log';
import { MOST_SECONDS } from './bot-play';
import styles from './Chart.module.css';
import { scaleFor } from './chart-scale';
import type { Sweep } from './sweep';
import { amountText, fieldName, MEASURES } from './wording';

/** Each bot has a shape as well as a colour. */
const MARKERS: Readonly<Record<SkillId, string>> = {
  novice: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  regular: 'M-4-4h8v8h-8z',
  expert: 'M0-5l5 9h-10z',
};

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Placed in percentages, so that it fills any width while its text keeps its size. */
export function Chart({ sweep }: { sweep: Sweep }): ReactNode {
  const { entry, measure, present, values, curves } = sweep;
  const [, field] = entry;
  const title = `${MEASURES[measure].title} by ${fieldName(field)}${field.unit && ` (${field.unit})`}`;
  const figures = curves.flatMap((curve) => curve.figures);
  const counts = figures.map(({ runs }) => runs);
  const { marks, heightOf } = scaleFor(
    measure,
    figures.flatMap(({ amount, high }) => [amount, high]).filter(Number.isFinite),
  );
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const x = (value = 0): string => percent(last > first ? (value - first) / (last - first) : 0.5);
  const y = (amount = 0): string => percent(Math.min(1, Math.max(0, 1 - heightOf(amount))));
  const minutes = measure === 'time' ? MOST_SECONDS / 60 : LIMIT_MINUTES;

  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <svg
        role="img"
        aria-label={`${title}, for three bots. The table below has the figures.`}
        className={styles.plot}
      >
        {marks.map((mark) => (
          <g key={mark}>
            <line x2="100%" y1={y(mark)} y2={y(mark)} className={styles.grid} />
            <text x={-10} y={y(mark)} dy={4} textAnchor="end">
              {amountText(measure, mark)}
            </text>
          </g>
        ))}
        <line x1={x(present)} x2={x(present)} y2="100%" className={styles.now} />
        <text x={x(present)} y={-10} textAnchor="middle">
          now {present}
        </text>
        {values.map(
          (value) =>
            value !== present && (
              <text key={value} x={x(value)} y="100%" dy={20} textAnchor="middle">
                {value}
              </text>
            ),
        )}
        {curves.map(({ skill, figures: points }) => (
          <g key={skill} className={styles[skill]}>
            {points.slice(1).map(({ amount }, index) => (
              <line
                key={values[index]}
                x1={x(values[index])}
                y1={y(points[index]?.amount)}
                x2={x(values[index + 1])}
                y2={y(amount)}
              />
            ))}
            {points.map(({ low, high }, index) => (
              <line
                key={values[index]}
                x1={x(values[index])}
                x2={x(values[index])}
                y1={y(low)}
                y2={y(high)}
                data-margin
              />
            ))}
            {points.map(({ amount, isAtLeast }, index) => (
              <svg key={values[index]} x={x(values[index])} y={y(amount)}>
                <path d={MARKERS[skill]} data-hollow={isAtLeast || undefined} />
              </svg>
            ))}
          </g>
        ))}
      </svg>
      <ul className={styles.legend}>
        {curves.map(({ skill }) => (
          <li key={skill}>
            <svg aria-hidden viewBox="-7 -7 14 14" className={styles[skill]}>
              <path d={MARKERS[skill]} />
            </svg>
            {SKILL_CHOICES.find(({ value }) => value === skill)?.label}
          </li>
        ))}
        <li>
          {[...new Set([Math.min(...counts), Math.max(...counts)])].join(' to ')} seeds a point
        </li>
        <li>Bars are margins: points whose bars overlap may not differ</li>
        {figures.some(({ isAtLeast }) => isAtLeast) && (
          <li>Hollow: still playing after {minutes} minutes</li>
        )}
      </ul>
    </figure>
  );
}
