import { defineBot, type BotContext } from '../kit/contract/bot';
import type { PongScene, Side } from './scene';

/** The scale of its misjudgement, in px. It is fixed, as a person's is, so that a longer paddle is easier. */
const SLIP = 120;

function playSide(
  { scene, hands, skill, random }: BotContext<PongScene>,
  { id, paddle }: Side,
  seat: string,
): () => void {
  const [up, down] = [`up${seat}`, `down${seat}`];
  let target = paddle.center.y;
  /** How far from the paddle's middle it means to meet this ball, with its misjudgement. */
  let offset: number | undefined;
  let ticksToLook = 0;
  return () => {
    const { ball, tuning } = scene;
    const coming = ball.speed > 0 && ball.direction < 0 === (id === 'left');
    if (!coming) offset = undefined;
    if (--ticksToLook < 0) {
      ticksToLook = skill.reactionTicks;
      target = tuning.fieldHeight / 2;
      if (coming) {
        const edge = random.pick([-1, 1]) * random.between(0.6, 0.9) * (1 - skill.error);
        const haste = Math.sqrt(ball.speed / tuning.serveSpeed);
        offset ??= (edge * paddle.height) / 2 + random.between(-1, 1) * skill.error * SLIP * haste;
        target = ball.landing(paddle, tuning.fieldHeight) + offset;
      }
    }
    const away = target - paddle.center.y;
    hands.hold(up, away < -tuning.paddleKeySpeed / 2);
    hands.hold(down, away > tuning.paddleKeySpeed / 2);
  };
}

export default defineBot<PongScene>((context) => {
  const { left, right, twoPlayer } = context.scene;
  if (!twoPlayer) return playSide(context, left, '');
  const players = [playSide(context, left, '1'), playSide(context, right, '2')];
  return () => players.forEach((play) => play());
});
