import { defineBot } from '../kit/contract/bot';
import type { FallingPiece } from './falling-piece';
import { gravityAt } from './gravity';
import type { Piece } from './pieces';
import { bestPlan, measureStack } from './planner';
import type { TetrisScene } from './scene';

/** In rows a tick. */
const HURRY_GRAVITY = 0.2;
const DROP_PAUSE_TICKS = 12;

/** The presses that take a piece to where a plan wants it, if nothing is in the way. */
function pressesFor(piece: Piece, facing: number, x: number): string[] {
  const turns = (facing - piece.facing + 4) % 4;
  const repeated = (action: string, length: number): string[] =>
    Array.from({ length }, () => action);
  return [
    ...(turns === 3 ? ['rotateLeft'] : repeated('rotateRight', turns)),
    ...repeated(x < piece.x ? 'left' : 'right', Math.abs(x - piece.x)),
    'drop',
  ];
}

export default defineBot<TetrisScene>(({ scene, hands, skill, random }) => {
  const savesForQuads = skill.error === 0;
  let planned: FallingPiece | undefined;
  let presses: string[] = [];
  let wait = 0;

  function plan(): string[] {
    const { piece } = scene.falling;
    const stack = measureStack(scene.well);
    const { facing, x, cost } = bestPlan(stack, piece.kind, savesForQuads);
    const other = scene.held ?? scene.queue[0];
    const mayHold = scene.canHold && skill.error < 0.3;
    if (other && mayHold && bestPlan(stack, other, savesForQuads).cost < cost - 1) return ['hold'];
    const slip = random.chance(skill.error * skill.error) ? random.pick([-1, 1]) : 0;
    return pressesFor(piece, facing, x + slip);
  }

  /** At speed, a player's own reactions set the pace. */
  function pace(easyTicks: number, hurriedTicks: number): number {
    return gravityAt(scene.level, scene.tuning) > HURRY_GRAVITY ? hurriedTicks : easyTicks;
  }
  const thinkTicks = (): number => pace(10 + skill.reactionTicks, skill.reactionTicks);
  const pressTicks = (): number => pace(5 + skill.reactionTicks / 5, 1 + skill.reactionTicks / 2);

  return () => {
    if (planned !== scene.falling) {
      planned = scene.falling;
      presses = plan();
      wait = scene.canHold ? thinkTicks() : pressTicks();
    }
    if (--wait > 0) return;
    hands.tap(presses.shift() ?? 'drop');
    // In a hurry it places the piece first, and pauses before the drop.
    wait = presses[0] === 'drop' ? pace(pressTicks(), DROP_PAUSE_TICKS) : pressTicks();
  };
});
