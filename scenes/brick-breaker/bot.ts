import { defineBot } from '../kit/contract/bot';
import type { Random } from '../kit/run/random';
import { aimFrom, type Ball } from './ball';
import type { BrickScene } from './scene';

/** The spots on the paddle that it considers, from -1 at the left end to 1 at the right. */
const SPOTS = [-0.75, -0.6, -0.45, -0.3, -0.15, 0.15, 0.3, 0.45, 0.6, 0.75];
/** It takes this long to launch, besides its reaction time. */
const SETTLE_TICKS = 20;

/** Where a ball that would reach `x` with no side walls really is. */
function afterBounces({ field, tuning }: BrickScene, x: number): number {
  const lane = field.width - 2 * tuning.ballRadius;
  const along = Math.abs(x - tuning.ballRadius) % (2 * lane);
  return tuning.ballRadius + Math.min(along, 2 * lane - along);
}

/** When and where a ball will reach the paddle. A rising one is assumed to turn at once. */
function arrival(
  scene: BrickScene,
  ball: Ball,
): { ball: Ball; ticks: number; x: number; falling: boolean } {
  const { body, heading = { x: 0, y: -1 } } = ball;
  const travel = (scene.paddle.y - body.bottom) / Math.abs(heading.y);
  const falling = heading.y > 0;
  const x = falling ? afterBounces(scene, body.center.x + travel * heading.x) : body.center.x;
  return { ball, x, falling, ticks: travel / scene.ballSpeed };
}

/** The spot that sends a ball from `x` nearest to one of the lower bricks. */
function spotToward(scene: BrickScene, x: number, random: Random): number {
  const brick = random.pick(scene.bricks.slice(-6));
  const misses = SPOTS.map((spot) => {
    const heading = aimFrom(spot, scene.tuning);
    const across = ((brick.y + brick.height - scene.paddle.y) * heading.x) / heading.y;
    return Math.abs(afterBounces(scene, x + across) - brick.x - brick.width / 2);
  });
  return SPOTS[misses.indexOf(Math.min(...misses))] ?? 0;
}

export default defineBot<BrickScene>(({ scene, hands, skill, random }) => {
  const { paddle, powerUps } = scene;
  let target = paddle.center.x;
  let plan: { ball: Ball; offset: number } | undefined;
  let ticksToLook = 0;
  let waited = 0;

  function look(): number {
    const [next] = scene.balls
      .filter(({ body }) => body.y < paddle.bottom)
      .map((ball) => arrival(scene, ball))
      .sort((one, other) => Number(other.falling) - Number(one.falling) || one.ticks - other.ticks);
    if (!next) return target;
    if (!next.falling) plan = undefined;
    else if (plan?.ball !== next.ball) {
      const slip = (random.next() - random.next()) * Math.sqrt(skill.error) * scene.ballSpeed * 17;
      plan = {
        ball: next.ball,
        offset: slip - (spotToward(scene, next.x, random) * paddle.width) / 2,
      };
    }
    const capsule = powerUps.capsules.find(({ body }) => {
      const ticks = (paddle.y - body.bottom) / scene.tuning.capsuleSpeed;
      const backInTime =
        ticks +
        Math.abs(body.center.x - next.x) / scene.tuning.paddleKeySpeed +
        skill.reactionTicks;
      return ticks > -5 && backInTime < next.ticks + (next.falling ? 0 : SETTLE_TICKS);
    });
    return capsule ? capsule.body.center.x : next.x + (plan?.offset ?? 0);
  }

  return () => {
    waited = scene.serving ? waited + 1 : 0;
    if (scene.phase === 'waiting' || waited > SETTLE_TICKS + skill.reactionTicks)
      hands.tap('launch');
    if (--ticksToLook < 0) {
      ticksToLook = skill.reactionTicks;
      target = look();
    }
    const away = target - paddle.center.x;
    const slack = scene.tuning.paddleKeySpeed / 2;
    hands.hold('left', away < -slack);
    hands.hold('right', away > slack);
  };
});
