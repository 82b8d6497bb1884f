import { useEffect, useEffectEvent } from 'react';
import { featsOf } from '#kit/levels/fit.ts';
import { LIMITS } from '#kit/levels/goal.ts';
import { withList } from '#kit/levels/list.ts';
import { playsInTurn } from '#kit/levels/spec.ts';
import { MINUTE, playRun, type BotRun } from '#game/bots/bot-runs.ts';
import { useJob } from '#game/bots/use-job.ts';
import { useBotSetup } from '../playtest/use-bot-setup';
import type { Studio } from '../studio';
import { newLevel } from './level-list';

/** The feats of a game that names none, by game and mode. */
const found = new Map<string, string[]>();

/** What a goal may count. If the game names no feats, a bot plays for a minute to find them. */
export function useCounts(studio: Studio): string[] {
  const { playable, editor } = studio;
  const { subject, draftLevels } = editor;
  const key = `${subject.gameId}/${subject.mode}`;
  const { design, load } = useBotSetup(studio);
  const job = useJob<BotRun, void>(key);

  const search = useEffectEvent((): void => {
    if (playable.feats || found.has(key)) return;
    const { levelSpec: spec } = subject;
    const level = { ...(playsInTurn(spec) ? spec.released[0] : newLevel(subject, '')), name: '' };
    const levels = withList(spec, draftLevels, [{ ...level, goal: { seconds: 60 } }]);
    void job.start(async () => {
      const { game, setup } = await load({ ...design, levels, level: 1 });
      return playRun(game, { setup: { ...setup, seed: 'feats' }, skill: 'expert', limit: MINUTE });
    });
  });
  useEffect(() => search(), []);

  const counted = job.status.state === 'done' && Object.keys(job.status.result.ending?.feats ?? {});
  useEffect(() => {
    if (counted) found.set(key, counted);
  });
  const feats = playable.feats ? featsOf(playable, subject.mode) : counted || found.get(key);
  const usable = (feats ?? []).filter((name) => name.length <= 30 && !LIMITS.includes(name));
  return [...new Set(['score', 'seconds', ...usable])];
}
