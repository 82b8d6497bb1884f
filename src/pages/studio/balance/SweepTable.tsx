import type { ReactNode } from 'react';
import { FigureCell } from '../playtest/FigureCell';
import playtest from '../playtest/Playtest.module.css';
import { SidesHead } from '../playtest/SidesHead';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import type { Sweep } from './sweep';
import { MEASURES } from './wording';

export function SweepTable({ sweep }: { sweep: Sweep }): ReactNode {
  const { entry, measure, present, values, curves } = sweep;
  return (
    <table aria-label={MEASURES[measure].title} className={playtest.table}>
      <SidesHead title={entry[1].label} names={SKILL_CHOICES.map(({ label }) => label)} />
      <tbody>
        {values.map((value, index) => (
          <tr key={value}>
            <th scope="row">{value === present ? `${value} (now)` : value}</th>
            {curves.map(({ skill, figures }) => (
              <FigureCell key={skill} measure={measure} figure={figures[index]} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
