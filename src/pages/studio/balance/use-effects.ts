import { useEffect, useEffectEvent, useRef, useState } from 'react';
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
  const { start, ...job } = useJob<Effects, StageProgress>(designKey);
  const [measured, setMeasured] = useState<string>();
  const subject = `${skill} ${measure}`;
  const started = useRef<string>(undefined);
  // Unmounting cancels the job, and Strict Mode then mounts again with the same refs.
  useEffect(
    () => () => {
      started.current = undefined;
    },
    [],
  );

  function measureAgain(): void {
    started.current = subject;
    setMeasured(subject);
    void start(async () => {
      const { game, setupOf } = await load();
      const setup = setupOf(design);
      return measureEffects(rules, setup.tuning, measure, botPlay(game, setup, { skill, measure }));
    });
  }
  const onShown = useEffectEvent(() => {
    if (started.current !== subject) measureAgain();
  });
  useEffect(() => {
    if (isShown) onShown();
  }, [isShown, subject]);

  const effects =
    job.status.state === 'done' && measured === subject ? job.status.result : undefined;
  return { ...job, effects, isStale: !effects || job.isStale, measureAgain };
}
