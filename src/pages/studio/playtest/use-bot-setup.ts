import { useState } from 'react';
import type { RunSetup } from '#kit/contract/run.ts';
import type { RunChoices } from '#kit/run/simulation.ts';
import { loadGameWithBot, type GameWithBot } from '#game/bots/bot-runs.ts';
import { useGame } from '#game/use-game.ts';
import type { Studio } from '../studio';
import { RunLog, type PlayRun } from './run-log';

/** What a designer can edit of a run. */
export type Design = Pick<RunChoices, 'options' | 'tuning' | 'levels' | 'level'>;

export interface BotSetup {
  /** The values, options and levels as they are edited now. */
  readonly design: Design;
  /** Changes whenever the design does. */
  readonly designKey: string;
  readonly load: (design: Design) => Promise<{ game: GameWithBot; setup: RunSetup; play: PlayRun }>;
}

/** What bots need to play the game as it is edited. Jobs that share it share their runs. */
export function useBotSetup({ editor, choices }: Studio): BotSetup {
  const { game: entry } = useGame();
  const design = { options: choices.options, tuning: editor.running, levels: editor.runningLevels };
  const { mode } = editor.subject;
  const [log] = useState(() => new RunLog());
  return {
    design,
    designKey: JSON.stringify(design),
    async load(chosen) {
      const game = await loadGameWithBot(entry);
      const setup = game.runtime.setupFor(entry, game.playable, { ...chosen, mode, seed: '' });
      return { game, setup, play: log.playerOf(game, setup) };
    },
  };
}
