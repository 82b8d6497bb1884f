import { useEffect, useEffectEvent, useRef } from 'react';
import type { Work } from '#game/bots/time-slices.ts';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { BotSetup } from '../playtest/use-bot-setup';
import { botPlay } from './bot-play';
import { measureEffects, type Effects } from './effects';
import type { Aim } from './aim';
import type { StageProgress } from './runner';
import type { Rules } from './value-steps';

interface Measurement extends Effects {
  /** Names the bot and the measure. */
  readonly subject: string;
  readonly designKey: string;
}

export interface MeasuredEffects extends Omit<Job<Effects, StageProgress>, 'start'> {
  /** Absent until they have been measured for this bot and measure. */
  readonly effects: Effects | undefined;
  /** The game has been edited since. */
  readonly isStale: boolean;
  readonly measureAgain: () => void;
}

/** Measures the values when the tab is first shown, and again for each new bot or measure. */
export function useEffects(
  rules: Rules,
  { design, designKey, load }: BotSetup,
  { skill, measure }: Omit<Aim, 'target'>,
  isShown: boolean,
): MeasuredEffects {
  const { status, start, cancel } = useJob<Measurement, StageProgress>();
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
    void start(async () => {
      const { game, setupOf } = await load();
      const setup = setupOf(design);
      const play = botPlay(game, setup, { skill, measure });
      return (function* (): Work<Measurement, StageProgress> {
        return {
          ...(yield* measureEffects(rules, setup.tuning, measure, play)),
          subject,
          designKey,
        };
      })();
    });
  }
  const onShown = useEffectEvent(() => {
    if (started.current !== subject) measureAgain();
  });
  useEffect(() => {
    if (isShown) onShown();
  }, [isShown, subject]);

  const effects =
    status.state === 'done' && status.result.subject === subject ? status.result : undefined;
  return { status, cancel, effects, isStale: effects?.designKey !== designKey, measureAgain };
}
