import { defineBot, type Skill } from '../kit/contract/bot';
import { gapCenter, gapHeight } from './course';
import { airTicks, flapHeight, tapTicks } from './flight';
import type { FlappyScene } from './scene';

/** The height to flap at, so that each arc straddles the next gap, or a pick-up on the way to it. */
function flapLine(
  { tuning, pipes, pickUps, bird, tick, down, shielded, loneLevel }: FlappyScene,
  skill: Skill,
): number {
  const next = pipes.find(({ passed }) => !passed);
  if (!next) return bird.center.y;
  const { gap, top } = next;
  const seenAt = tuning.sight - skill.reactionTicks * tuning.speed;
  if (tuning.sight > 0 && top.x - bird.center.x > seenAt)
    return gap.from + (down * flapHeight(tuning)) / 2;
  const center = gapCenter(tuning, gap, tick + airTicks(tuning) / 4);
  const arc = Math.min(flapHeight(tuning), gapHeight(tuning, gap.index) - tuning.birdSize) / 2;
  const { fish, bursts } = loneLevel?.goal ?? {};
  const inward = center > tuning.fieldHeight / 2 ? -1 : 1;
  if (bursts && shielded) return center + down * arc + (inward * tuning.gap) / 2;
  for (const { body } of pickUps) {
    // On a level that asks for pick-ups, it goes out of its way for them.
    if ((fish || bursts) && body.right > bird.x && body.x < top.x)
      return body.center.y + down * arc;
    const ahead = body.x - bird.x;
    const onTheWay = ahead > 0 && ahead < (tuning.pipeSpacing - tuning.pipeWidth) / 2 - bird.width;
    if (onTheWay && Math.abs(body.center.y - center) < arc * 1.5) return body.center.y + down * arc;
  }
  return center + down * arc;
}

export default defineBot<FlappyScene>(({ scene, hands, skill, random }) => {
  let flappedAt = -Infinity;
  let misjudged = 0;
  return () => {
    const { bird, tuning, tick } = scene;
    if (tick - flappedAt < tapTicks(tuning)) return;
    const next = bird.center.y + bird.velocity.y / 2;
    const line = flapLine(scene, skill) + misjudged;
    if (scene.phase !== 'waiting' && next * scene.down < line * scene.down) return;
    hands.tap('flap');
    flappedAt = tick;
    misjudged =
      (random.next() - random.next()) *
      (skill.error * 50 + Math.min(skill.reactionTicks, 10) * 2.7);
  };
});
