import { defineBot } from '../kit/contract/bot';
import { carefulMoves, perfectMoves } from './opponents';
import { freeSquares } from './rules';
import type { TicTacToeScene } from './scene';

/** In a two-player match it plays both sides. */
export default defineBot<TicTacToeScene>(({ scene, hands, skill, random }) => {
  const thinkTicks = 24 + skill.reactionTicks * 2;
  const keyTicks = 8 + skill.reactionTicks / 2;
  let target: number | undefined;
  let wait = thinkTicks;

  const choose = (): number => {
    const { board, turn } = scene;
    if (!random.chance(skill.error * 2)) return random.pick(perfectMoves(board, turn));
    const careless = random.chance(skill.error * 1.4);
    return random.pick(careless ? freeSquares(board) : carefulMoves(board, turn));
  };

  return () => {
    if (scene.ticksLocked > 0 || --wait > 0) return;
    target ??= choose();
    const action = scene.cursor.actionToward(target);
    hands.tap(action);
    wait = action === 'pick' ? thinkTicks : keyTicks;
    if (action === 'pick') target = undefined;
  };
});
