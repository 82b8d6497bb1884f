import { useState } from 'react';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { BotSetup } from '../playtest/use-bot-setup';
import { botPlay } from './bot-play';
import type { Measure } from './aim';
import { sweepValue, type Sweep, type SweepProgress } from './sweep';
import type { NumberEntry, Rules } from './value-steps';

export interface ChartJob extends Omit<Job<Sweep, SweepProgress>, 'start'> {
  /** The key of the value to chart, once the designer has chosen one. */
  readonly chosen: string | undefined;
  readonly choose: (key: string) => void;
  /** The game has been edited since the chart was drawn. */
  readonly isStale: boolean;
  readonly draw: (entry: NumberEntry) => void;
}

export function useChart(
  rules: Rules,
  { design, designKey, load }: BotSetup,
  measure: Measure,
): ChartJob {
  const { status, start, cancel } = useJob<Sweep, SweepProgress>();
  const [chosen, choose] = useState<string>();
  const [chartedKey, setChartedKey] = useState<string>();

  function draw(entry: NumberEntry): void {
    choose(entry[0]);
    setChartedKey(designKey);
    void start(async () => {
      const { game, setupOf } = await load();
      const setup = setupOf(design);
      return sweepValue(rules, setup.tuning, entry, measure, (skill) =>
        botPlay(game, setup, { skill, measure }),
      );
    });
  }

  return { status, cancel, chosen, choose, isStale: chartedKey !== designKey, draw };
}
