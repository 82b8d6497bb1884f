import { listOf, withList } from '#kit/levels/list.ts';
import type { Levels } from '#kit/levels/spec.ts';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { StageProgress } from '../balance/runner';
import { useBotSetup } from '../playtest/use-bot-setup';
import type { Studio } from '../studio';
import { checkWithBots, type SkillReport } from './bot-check';

export type BotCheck = Omit<Job<SkillReport[], StageProgress>, 'start'> & {
  readonly start: () => void;
};

/** Checks one level, by its number, of a list that passes the checks. */
export function useBotCheck(studio: Studio, levels: Levels, level: number): BotCheck {
  const { design, load } = useBotSetup(studio);
  // Neither its name nor another level affects the check.
  const alone = [{ ...listOf(levels)[level - 1], name: '' }];
  const checked = {
    ...design,
    level,
    levels: withList(studio.editor.subject.levelSpec, levels, alone),
  };
  const job = useJob<SkillReport[], StageProgress>(JSON.stringify(checked));

  async function prepare(): Promise<ReturnType<typeof checkWithBots>> {
    const { game, setup } = await load({ ...design, levels, level });
    return checkWithBots(game, setup);
  }

  return { ...job, start: () => void job.start(prepare) };
}
