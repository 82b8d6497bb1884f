import { useState } from 'react';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { BotSetup } from '../playtest/use-bot-setup';
import { botPlay } from './bot-play';
import type { Measure } from '../playtest/figure';
import { sweepValue, type Sweep, type SweepProgress } from './sweep';
import type { NumberEntry, Rules } from './value-steps';

export interface ChartJob extends Omit<Job<Sweep, SweepProgress>, 'start'> {
  /** The key of the value to chart, once the designer has chosen one. */
  readonly chosen: string | undefined;
  readonly choose: (key: string) => void;
  readonly draw: (entry: NumberEntry) => void;
}

export function useChart(
  rules: Rules,
  { design, designKey, load }: BotSetup,
  measure: Measure,
): ChartJob {
  const { start, ...job } = useJob<Sweep, SweepProgress>(designKey);
  const [chosen, choose] = useState<string>();

  function draw(entry: NumberEntry): void {
    choose(entry[0]);
    void start(async () => {
      const { setup, play } = await load(design);
      return sweepValue(rules, setup.tuning, entry, measure, (skill) =>
        botPlay(play, { skill, measure }),
      );
    });
  }

  return { ...job, chosen, choose, draw };
}
