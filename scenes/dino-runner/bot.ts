import { defineBot } from '../kit/contract/bot';
import { shapeOf } from './obstacles';
import type { DinoScene, Obstacle } from './scene';
import { airTicks } from './jump-maths';

/** How many ticks ahead of a flyer it ducks. */
const DUCK_LEAD = 14;
/** The scale of its mistiming. It is fixed, as a person's is, so that a smaller obstacle is easier. */
const TIMING_TICKS = 26;

export default defineBot<DinoScene>(({ scene, hands, skill, random }) => {
  let watched: Obstacle | undefined;
  let lateBy = 0;
  return () => {
    const { dino, tuning, speed } = scene;
    const next = scene.obstacles.find(({ passed }) => !passed);
    if (!next) return;
    if (next !== watched) {
      watched = next;
      // Its timing gets worse as the speed rises.
      const sloppiness =
        0.15 + Math.min(skill.reactionTicks, 10) * 0.042 + skill.error * speed * 0.13;
      lateBy = (random.next() - random.next()) * sloppiness * TIMING_TICKS;
    }
    const { body, kind } = next;
    const seen = body.x + skill.reactionTicks * speed < tuning.fieldWidth;
    const avoidBy = seen ? shapeOf(tuning, kind).avoidBy : 'run';
    const ticksAway = (body.center.x - dino.center.x) / speed + lateBy;
    const rising = scene.airborne && dino.velocity.y < 0;
    hands.hold(
      'jump',
      rising || (avoidBy === 'jump' && !scene.airborne && ticksAway <= airTicks(tuning) / 2),
    );
    hands.hold('duck', avoidBy === 'duck' && ticksAway <= DUCK_LEAD + body.width / speed);
  };
});
