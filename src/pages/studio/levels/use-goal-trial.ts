import { useEffect, useEffectEvent } from 'react';
import { SHORT_OF_GOAL } from '#kit/levels/judge.ts';
import { listOf } from '#kit/levels/list.ts';
import type { Levels } from '#kit/levels/spec.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { MINUTE, playRun, type GameWithBot } from '#game/bots/bot-runs.ts';
import type { Work } from '#game/bots/time-slices.ts';
import { useJob } from '#game/bots/use-job.ts';
import { useBotSetup } from '../playtest/use-bot-setup';
import type { Studio } from '../studio';

const TRIES = 3;
const TRY_MINUTES = 3;
/** It waits for the edits to rest. */
const REST_MS = 500;

/** Why the goal may be out of reach, unless the expert bot reaches it. */
export function* tryGoal(game: GameWithBot, setup: RunSetup): Work<string | undefined, void> {
  let isShort = false;
  for (let seed = 1; seed <= TRIES; seed++) {
    const { ending } = yield* playRun(game, {
      setup: { ...setup, seed: `level-${seed}` },
      skill: 'expert',
      limit: TRY_MINUTES * MINUTE,
    });
    if (ending?.outcome === 'win') return undefined;
    isShort ||= ending?.reason === SHORT_OF_GOAL;
  }
  return isShort
    ? 'The game is won, and ends, before this goal is reached. Ask for less.'
    : `The expert bot missed this goal in ${TRIES} tries of up to ${TRY_MINUTES} minutes. It may be out of reach.`;
}

/** No rule can tell whether a goal is in reach, so a bot tries the level of that number after each edit. */
export function useGoalTrial(studio: Studio, levels: Levels, level?: number): string | undefined {
  const { design, load } = useBotSetup(studio);
  const tried = level && { ...listOf(levels)[level - 1], name: '' };
  const cardsOrWords = 'pairs' in levels || 'words' in levels ? levels : undefined;
  const key = tried ? JSON.stringify([design.tuning, design.options, cardsOrWords, tried]) : '';
  const job = useJob<string | undefined, void>(key);

  const start = useEffectEvent((): void => {
    void job.start(async () => {
      const { game, setup } = await load({ ...design, levels, level });
      return tryGoal(game, setup);
    });
  });
  const cancel = useEffectEvent(() => job.cancel());
  useEffect(() => {
    if (!key) return undefined;
    const timer = setTimeout(() => start(), REST_MS);
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [key]);

  return job.status.state === 'done' && !job.isStale ? job.status.result : undefined;
}
