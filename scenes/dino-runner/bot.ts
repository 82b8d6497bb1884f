import { defineBot } from '../kit/contract/bot';
import { shapeOf } from './obstacles';
import type { DinoScene, Obstacle } from './scene';
import { airTicks, jumpHeight, jumpUnderRoof } from './jump-maths';

/** How many ticks ahead of a flyer it ducks. */
const DUCK_LEAD = 14;
/** The scale of its mistiming. It is fixed, as a person's is, so that a smaller obstacle is easier. */
const TIMING_TICKS = 26;
/** Under a roof it aims its hop at this share of the room. */
const HOP_SHARE = 0.75;

export default defineBot<DinoScene>(({ scene, hands, skill, random }) => {
  let watched: Obstacle | undefined;
  let lateBy = 0;
  let overshoot = 0;
  return () => {
    const { dino, tuning, speed } = scene;
    const next = scene.obstacles.find(({ passed }) => !passed);
    if (!next) return;
    if (next !== watched) {
      watched = next;
      // Its timing gets worse as the speed rises.
      const sloppiness =
        0.15 +
        Math.min(skill.reactionTicks, 10) * 0.042 +
        skill.error * speed * 0.13 +
        (skill.error * tuning.mirage) / speed / 60;
      lateBy = (random.next() - random.next()) * sloppiness * TIMING_TICKS;
      if (tuning.roof > 0) overshoot = (random.next() - random.next()) * sloppiness * 0.4;
    }
    const { body, kind } = next;
    const seen = body.x + skill.reactionTicks * speed < tuning.fieldWidth;
    const avoidBy = seen ? shapeOf(tuning, kind).avoidBy : 'run';
    const ticksAway = (body.center.x - dino.center.x) / speed + lateBy;
    const leap = jumpUnderRoof(tuning);
    const hop = jumpHeight({ gravity: tuning.gravity, jump: -tuning.hopSpeed });
    const peak = tuning.ground - dino.bottom + hop;
    const isHighEnough =
      leap.jump > tuning.jump && peak > jumpHeight(leap) * (HOP_SHARE + overshoot);
    const rising = scene.airborne && dino.velocity.y < 0 && !isHighEnough;
    const lead = (airTicks(leap) / 2) * (leap.jump > tuning.jump ? Math.sqrt(HOP_SHARE) : 1);
    const jumps = avoidBy === 'jump' && ticksAway <= lead;
    hands.hold('jump', rising || (jumps && !scene.airborne));
    const ducks = avoidBy === 'duck' && ticksAway <= DUCK_LEAD + body.width / speed;
    hands.hold('duck', tuning.hiccups ? !jumps : ducks);
  };
});
