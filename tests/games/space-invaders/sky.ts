import { teleport } from '#kit/run/bodies.ts';

export const count = (cues, type) => cues.filter((cue) => cue.type === type).length;

/** Takes every other alien out of the fleet, for no points. */
export function keepOnly({ scene: { fleet } }, stays) {
  for (const alien of fleet.aliens.filter((each) => !stays(each))) fleet.remove(alien);
}

/** Fires a bullet and moves it to (x, y), from where it flies on at the next step. */
export function plantBullet(run, x, y) {
  run.scene.reload = 0;
  const cues = run.tap('fire');
  teleport(run.scene.bullets.at(-1), x, y);
  return cues;
}

/** Shoots one alien from point-blank range, and returns the cues. */
export function shoot(run, alien) {
  const cues = plantBullet(run, 2, 400);
  const { x, y, width, height } = run.scene.fleet.boxOf(alien);
  teleport(run.scene.bullets.at(-1), x + width / 2, y + height);
  return [...cues, ...run.step()];
}
