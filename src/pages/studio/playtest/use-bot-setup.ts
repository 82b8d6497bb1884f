import type { RunSetup } from '#kit/contract/run.ts';
import type { RunChoices } from '#kit/run/simulation.ts';
import { loadGameWithBot, type GameWithBot } from '#game/bots/bot-runs.ts';
import { useGame } from '#game/use-game.ts';
import type { Studio } from '../studio';

/** What a designer can edit of a run. */
export type Design = Pick<RunChoices, 'options' | 'tuning' | 'levels' | 'level'>;

export interface BotSetup {
  /** The values, options and levels as they are edited now. */
  readonly design: Design;
  /** Changes whenever the design does. */
  readonly designKey: string;
  readonly load: () => Promise<{ game: GameWithBot; setupOf: (design: Design) => RunSetup }>;
}

/** What bots need to play the game as it is edited. */
export function useBotSetup({ editor, choices }: Studio): BotSetup {
  const { game: entry } = useGame();
  const design = { options: choices.options, tuning: editor.running, levels: editor.runningLevels };
  const { mode } = editor.subject;
  return {
    design,
    designKey: JSON.stringify(design),
    async load() {
      const game = await loadGameWithBot(entry);
      const setupOf = (chosen: Design): RunSetup =>
        game.runtime.setupFor(entry, game.playable, { ...chosen, mode, seed: '' });
      return { game, setupOf };
    },
  };
}
