import { defineBot } from '../kit/contract/bot';
import type { BrickScene } from './scene';

/** Where the falling ball will be when it reaches the paddle, with its bounces off the side walls. */
function landing({ ball, paddle, heading, field }: BrickScene): number {
  if (!heading || heading.y <= 0) return ball.center.x;
  const radius = ball.width / 2;
  const lane = field.width - ball.width;
  const unfolded = ball.center.x - radius + ((paddle.y - ball.bottom) * heading.x) / heading.y;
  const folded = Math.abs(unfolded) % (2 * lane);
  return radius + (folded > lane ? 2 * lane - folded : folded);
}

export default defineBot<BrickScene>(({ scene, hands, skill, random }) => {
  let target = scene.paddle.center.x;
  let offset = 0;
  let wasFalling = false;
  let ticksToLook = 0;
  return () => {
    if (!scene.heading) hands.tap('launch');
    const falling = (scene.heading?.y ?? 0) > 0;
    // A new spot on the paddle for each ball keeps it from repeating one path.
    if (falling && !wasFalling) offset = random.between(-1, 1) * (0.38 + skill.error * 0.8);
    wasFalling = falling;
    if (--ticksToLook < 0) {
      ticksToLook = skill.reactionTicks;
      target = landing(scene) + offset * scene.paddle.width;
    }
    const away = target - scene.paddle.center.x;
    const slack = scene.tuning.paddleKeySpeed / 2;
    hands.hold('left', away < -slack);
    hands.hold('right', away > slack);
  };
});
