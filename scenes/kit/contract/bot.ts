import type { Hands } from '../input/hands';
import type { GameScene } from '../run/game-scene';
import type { Random } from '../run/random';

export interface Skill {
  /** How many ticks pass before the bot acts on something new. */
  readonly reactionTicks: number;
  /** From 0, flawless, to 1: how often and how badly it misjudges. */
  readonly error: number;
}

export const SKILLS = {
  novice: { reactionTicks: 20, error: 0.5 },
  regular: { reactionTicks: 10, error: 0.2 },
  expert: { reactionTicks: 2, error: 0 },
} as const satisfies Record<string, Skill>;
export type SkillId = keyof typeof SKILLS;

export interface BotContext<Scene extends GameScene = GameScene> {
  /** To be read, never changed. */
  readonly scene: Scene;
  readonly hands: Hands;
  readonly skill: Skill;
  /** The bot's own stream, so that its mistakes do not disturb the run's. */
  readonly random: Random;
}

/** Makes a bot: a function called before every tick. It may be handed a run in progress. */
export type BotFactory = (context: BotContext) => () => void;

export function defineBot<Scene extends GameScene>(
  create: (context: BotContext<Scene>) => () => void,
): BotFactory {
  // A game's bot only ever meets that game's scene.
  return create as BotFactory;
}
