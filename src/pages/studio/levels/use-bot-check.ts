import { useState } from 'react';
import type { Level } from '#kit/levels/spec.ts';
import { loadGameWithBot, type Count } from '#game/bots/bot-runs.ts';
import { useJob, type JobStatus } from '#game/bots/use-job.ts';
import { useGame } from '#game/use-game.ts';
import type { Studio } from '../studio';
import { checkWithBots, type SkillReport } from './bot-check';

export interface BotCheck {
  readonly status: JobStatus<SkillReport[], Count>;
  /** The status is of another level, or from before a change to this one or to the values. */
  readonly isStale: boolean;
  readonly start: () => void;
  readonly cancel: () => void;
}

/** Checks one level, by its number, of a list that passes the checks. */
export function useBotCheck(
  { editor, choices }: Studio,
  levels: readonly Level[],
  level: number,
): BotCheck {
  const { game } = useGame();
  const { status, start, cancel } = useJob<SkillReport[], Count>();
  const [checked, setChecked] = useState('');
  const run = {
    mode: editor.subject.mode,
    options: choices.options,
    tuning: editor.running,
    level,
  };
  const key = JSON.stringify([run, { ...levels[level - 1], name: '' }]);

  async function prepare(): Promise<ReturnType<typeof checkWithBots>> {
    const loaded = await loadGameWithBot(game);
    const setup = loaded.runtime.setupFor(game, loaded.playable, { ...run, levels, seed: '' });
    return checkWithBots(loaded, setup);
  }

  return {
    status,
    isStale: key !== checked,
    start() {
      setChecked(key);
      void start(prepare);
    },
    cancel,
  };
}
