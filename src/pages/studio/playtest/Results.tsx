import { useState, type ReactNode } from 'react';
import type { SkillId } from '#kit/contract/bot.ts';
import { clockText } from '#kit/run/time.ts';
import { MINUTE, type BotRun } from '#game/bots/bot-runs.ts';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import type { StudioRun } from '../run/use-studio-run';
import { Histogram } from './Histogram';
import type { Batch } from './playtest';
import styles from './Playtest.module.css';
import { SidesHead } from './SidesHead';
import { endingBins, median, reasonOf, scoreBins, timeBins } from './summary';

function runsOf({ runs }: Batch, skill: SkillId): BotRun[] {
  return runs.filter((run) => run.skill === skill);
}

function medians(batch: Batch, skill: SkillId): string {
  const runs = runsOf(batch, skill);
  if (runs.length === 0) return '…';
  const ticks = median(runs.map((run) => run.ticks));
  const more = ticks >= batch.minutes * MINUTE ? '+' : '';
  return `${median(runs.map(({ score }) => score))} in ${clockText(ticks)}${more}`;
}

interface ResultsProps {
  batches: readonly Batch[];
  watch: StudioRun['watch'];
}

export function Results({ batches, watch }: ResultsProps): ReactNode {
  const [skill, setSkill] = useState<SkillId>('regular');
  const names = batches.map(({ name }) => name);
  const sides = batches.map((batch) => runsOf(batch, skill));

  function onWatch(run: BotRun, side: number): void {
    const { setup, score, ticks } = run;
    const result = `score ${score} at ${clockText(ticks)}. ${reasonOf(run)}`;
    watch(setup, skill, `Watching the ${skill} bot on ${setup.seed} (${names[side]}): ${result}.`);
  }

  return (
    <>
      <table aria-label="Median score and time" className={styles.table}>
        <SidesHead title="Median score" names={names} />
        <tbody>
          {SKILL_CHOICES.map(({ value, label }) => (
            <tr key={value}>
              <th scope="row">{label}</th>
              {batches.map((batch, side) => (
                <td key={side} className={styles.median}>
                  {medians(batch, value)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <SegmentedControl
        label="Runs of one bot. Choose a bar to watch one."
        value={skill}
        options={SKILL_CHOICES}
        onChange={setSkill}
      />
      <Histogram names={names} title="Score" bins={scoreBins(sides)} onWatch={onWatch} />
      <Histogram names={names} title="Survival time" bins={timeBins(sides)} onWatch={onWatch} />
      <Histogram names={names} title="Ending" bins={endingBins(sides)} onWatch={onWatch} />
    </>
  );
}
