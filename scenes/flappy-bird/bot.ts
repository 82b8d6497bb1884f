import { defineBot } from '../kit/contract/bot';
import { gapCenter, gapHeight } from './course';
import { airTicks, flapHeight, tapTicks } from './flight';
import type { FlappyScene } from './scene';

/** The height to flap at, so that each arc straddles the next gap, or a pick-up on the way to it. */
function flapLine({ tuning, pipes, pickUps, bird, tick }: FlappyScene): number {
  const gap = pipes.find(({ passed }) => !passed)?.gap;
  if (!gap) return bird.center.y;
  const center = gapCenter(tuning, gap, tick + airTicks(tuning) / 4);
  const arc = Math.min(flapHeight(tuning), gapHeight(tuning, gap.index) - tuning.birdSize) / 2;
  for (const { body } of pickUps) {
    const ahead = body.x - bird.x;
    const onTheWay = ahead > 0 && ahead < (tuning.pipeSpacing - tuning.pipeWidth) / 2 - bird.width;
    if (onTheWay && Math.abs(body.center.y - center) < arc * 1.5) return body.center.y + arc;
  }
  return center + arc;
}

export default defineBot<FlappyScene>(({ scene, hands, skill, random }) => {
  let flappedAt = -Infinity;
  let misjudged = 0;
  return () => {
    const { bird, tuning, tick } = scene;
    if (tick - flappedAt < tapTicks(tuning)) return;
    const next = bird.center.y + bird.velocity.y / 2;
    if (scene.phase !== 'waiting' && next < flapLine(scene) + misjudged) return;
    hands.tap('flap');
    flappedAt = tick;
    misjudged =
      (random.next() - random.next()) *
      (skill.error * 50 + Math.min(skill.reactionTicks, 10) * 2.7);
  };
});
