// A computer player, for the tests and the studio. It reads the scene and presses keys.
import { defineBot } from '../../../scenes/kit/contract/bot';
import type { Scene } from './scene';

export default defineBot<Scene>(({ scene, hands, skill, random }) => {
  let target = scene.pot.center.x;
  return () => {
    if (scene.tick % skill.reactionTicks === 0) {
      target = scene.star.center.x + random.between(-150, 150) * skill.error;
    }
    const distance = target - scene.pot.center.x;
    hands.hold('left', distance < -20);
    hands.hold('right', distance > 20);
  };
});
