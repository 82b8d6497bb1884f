import { useEffect, useEffectEvent, useState } from 'react';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { BotSetup } from '../playtest/use-bot-setup';
import { botPlay } from './bot-play';
import { measureEffects, type Effects } from './effects';
import type { Aim } from './aim';
import type { StageProgress } from './runner';
import type { Rules } from './value-steps';

export interface MeasuredEffects extends Omit<Job<Effects, StageProgress>, 'start'> {
  /** Absent until they have been measured for this bot and measure. */
  readonly effects: Effects | undefined;
  readonly measureAgain: () => void;
}

/** Measures the values when the tab is first shown, and again for each new bot or measure. */
export function useEffects(
  rules: Rules,
  { design, designKey, load }: BotSetup,
  { skill, measure }: Omit<Aim, 'target'>,
  isShown: boolean,
): MeasuredEffects {
  const subject = `${skill} ${measure}`;
  const { start, isStale: isNewSubject, ...job } = useJob<Effects, StageProgress>(subject);
  const [measuredKey, setMeasuredKey] = useState<string>();

  function measureAgain(): void {
    void start(async () => {
      const { setup, play } = await load(design);
      setMeasuredKey(designKey);
      return measureEffects(rules, setup.tuning, measure, botPlay(play, { skill, measure }));
    });
  }
  const onShown = useEffectEvent(() => {
    if (isNewSubject) measureAgain();
  });
  useEffect(() => {
    if (isShown) onShown();
  }, [isShown, subject]);

  const effects = job.status.state === 'done' && !isNewSubject ? job.status.result : undefined;
  return { ...job, effects, isStale: !effects || measuredKey !== designKey, measureAgain };
}
