import type { ReactNode } from 'react';
import type { SkillId } from '#kit/contract/bot.ts';
import { clockText } from '#kit/run/time.ts';
import type { BotRun } from '#game/bots/bot-runs.ts';
import { MEASURES } from '../balance/wording';
import panel from '../panel.module.css';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import type { StudioRun } from '../run/use-studio-run';
import { differenceOf, type Measure } from './figure';
import { FigureCell } from './FigureCell';
import { Histogram } from './Histogram';
import { runsOf, sideFigure, type Side } from './playtest';
import styles from './Playtest.module.css';
import { LIMIT_MINUTES } from './run-log';
import { SidesHead } from './SidesHead';
import { endingBins, reasonOf, scoreBins, timeBins } from './summary';

const DIFFERENCES = {
  higher: 'Higher',
  lower: 'Lower',
  alike: 'About the same',
  unsure: 'Not sure: within the margin',
};

export interface ResultsProps {
  sides: readonly Side[];
  skill: SkillId;
  measure: Measure;
  watch: StudioRun['watch'];
}

export function Results({ sides, skill, measure, watch }: ResultsProps): ReactNode {
  const { title, label } = MEASURES[measure];
  const names = sides.map(({ name }) => name);
  const runs = sides.map((side) => runsOf(side, skill));
  const bins = measure === 'time' ? timeBins(runs) : scoreBins(runs);

  function onWatch(run: BotRun, side: number): void {
    const { setup, score, ticks } = run;
    const result = `score ${score} at ${clockText(ticks)}. ${reasonOf(run)}`;
    watch(setup, skill, `Watching the ${skill} bot on ${setup.seed} (${names[side]}): ${result}.`);
  }

  return (
    <>
      <table aria-label={title} className={styles.table}>
        <SidesHead title={label} names={names.length > 1 ? [...names, 'Change'] : names} />
        <tbody>
          {SKILL_CHOICES.map((bot) => {
            const figures = sides.map((side) => sideFigure(side, bot.value, measure));
            const [from, to] = figures;
            return (
              <tr key={bot.value}>
                <th scope="row">{bot.label}</th>
                {figures.map((figure, side) => (
                  <FigureCell key={side} measure={measure} figure={figure} />
                ))}
                {from && to && (
                  <td>{from.runs > 0 && DIFFERENCES[differenceOf(measure, from, to)]}</td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className={panel.note}>
        {sides.some((side) => side.runs.some(({ ending }) => !ending)) &&
          `Some runs were stopped at ${LIMIT_MINUTES} minutes, and the margins allow for that. `}
        Choose a bar to watch a run of the {skill} bot.
      </p>
      {measure !== 'wins' && (
        <Histogram names={names} title={label} bins={bins} onWatch={onWatch} />
      )}
      <Histogram names={names} title="Ending" bins={endingBins(runs)} onWatch={onWatch} />
    </>
  );
}
