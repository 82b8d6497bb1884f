import { STEPS } from '../kit/run/maths';
import type { Layer } from '../kit/stage/layer';
import type { Stage } from '../kit/stage/stage';
import type { PacmanSprite } from './art';
import type { Ghost } from './ghost';
import type { PacmanScene } from './scene';
import { placesOf } from './walker-view';

/** For the last two seconds of a lantern, a ghost's colour comes back twice a second. */
const WARNING_TICKS = 120;
const PULSE_TICKS = 30;

export function drawGhost(
  ghost: Ghost,
  alpha: number,
  scene: PacmanScene,
  stage: Stage<PacmanSprite>,
  layer: Layer<PacmanSprite>,
): void {
  const { role, heading } = ghost;
  const { freeze, ghosts } = scene;
  const time = stage.time + role.length * 130;
  const sway = stage.reducedMotion ? 0 : 1;
  const normal = `${role}${time % 440 < 220 ? 0 : 1}` as const;
  // Only the ghost that made the catch stays solid, so that the player sees what happened.
  const opacity = freeze?.by && freeze.by !== role ? 0.25 : 1;
  for (const place of placesOf(ghost, alpha)) {
    const { x } = place;
    const y = place.y - 1 + Math.sin(time / 160) * 1.5 * sway;
    if (ghost.state === 'eaten') {
      layer.put('puff', x, y).setAlpha(0.6 * opacity);
    } else if (ghost.frightened) {
      const shiver = x + Math.sin(time / 28) * 0.8 * sway;
      layer.put(`${role}Pale`, shiver, y).setAlpha(opacity);
      if (ghosts.frightTicks < WARNING_TICKS) {
        const pulse = Math.sin((ghosts.frightTicks * Math.PI) / PULSE_TICKS) ** 2;
        layer.put(`${role}1`, shiver, y).setAlpha(pulse * 0.8 * opacity);
      }
      layer.put('dread', shiver, y).setAlpha(opacity);
    } else {
      const look = STEPS[heading];
      layer.put(normal, x, y).setAlpha(opacity);
      if (stage.isOwn(normal)) continue;
      layer.put('pupils', x + look.x * 1.7, y + look.y * 1.7).setAlpha(opacity);
    }
  }
}
