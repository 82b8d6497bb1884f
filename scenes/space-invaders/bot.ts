import { defineBot } from '../kit/contract/bot';
import type { Body } from '../kit/run/bodies';
import type { Alien } from './formation';
import type { InvadersScene } from './scene';

/** The scale of its misjudgement, in px. It is fixed, as a person's is, so that a bigger alien is easier. */
const SLIP = 28;

/** Where to stand to hit an alien with a shot fired now, allowing for a turn at the edge. */
function aimPoint({ fleet, ship, tuning }: InvadersScene, alien: Alien): number {
  const flight = (ship.y - fleet.body.y - alien.y - alien.height) / tuning.bulletSpeed;
  const march = Math.abs(fleet.body.velocity.x) * flight;
  const ahead = Math.min(march, 2 * fleet.room(tuning.fieldWidth) - march);
  return fleet.body.x + alien.x + alien.width / 2 + ahead * fleet.direction;
}

/** Where to stand to hit the saucer, on a level that asks for saucers. */
function saucerAim({ enemyFire, ship, tuning, loneLevel }: InvadersScene): number | undefined {
  const body = loneLevel?.goal?.saucers ? enemyFire.saucer?.body : undefined;
  return body && body.center.x + (body.velocity.x * (ship.y - body.bottom)) / tuning.bulletSpeed;
}

/** Near and low aliens first, and outer ones, whose loss lengthens the march. */
function pickTarget(scene: InvadersScene): Alien | undefined {
  const { fleet, ship, shields } = scene;
  let best: Alien | undefined;
  let lowest = Infinity;
  for (const alien of fleet.front) {
    const x = aimPoint(scene, alien);
    const covered = shields.cells.some((cell) => Math.abs(cell.x - x) < cell.width);
    const isWanted =
      scene.loneLevel?.goal?.jellies &&
      fleet.aliens.some(({ rank, column }) => rank === 2 && column === alien.column);
    const cost =
      Math.abs(x - ship.center.x) * 0.5 -
      alien.y -
      Math.abs(alien.x - fleet.body.width / 2) * 0.3 +
      (covered ? 40 : 0) -
      (isWanted ? 300 : 0);
    if (cost < lowest) [best, lowest] = [alien, cost];
  }
  return best;
}

/** The nearest spot to `wanted` that the ship can reach without crossing under a low bomb. */
function dodge({ ship, field, tuning }: InvadersScene, bomb: Body, wanted: number): number {
  const berth = ship.width / 2 + tuning.shipKeySpeed * 2;
  const ticksLeft = (ship.y - bomb.bottom) / tuning.bombSpeed;
  if (ticksLeft > (3 * berth) / tuning.shipKeySpeed) return wanted;
  const { x } = bomb.center;
  const passRight =
    x < berth * 2
      ? ship.center.x > x - berth * 0.7
      : x > field.width - berth * 2
        ? ship.center.x > x + berth * 0.7
        : ship.center.x > x;
  return passRight ? Math.max(wanted, x + berth) : Math.min(wanted, x - berth);
}

export default defineBot<InvadersScene>(({ scene, hands, skill, random }) => {
  const noticed = new WeakMap<Body, boolean>();
  let threats: Body[] = [];
  let target: Alien | undefined;
  let slip = 0;
  let hesitating = false;
  let ticksToLook = 0;
  let moving = 0;
  // On a level that asks for a streak, it takes time over its aim.
  const isCareful = Boolean(scene.loneLevel?.goal?.streak);
  return () => {
    const { ship, tuning, enemyFire } = scene;
    if (--ticksToLook < 0) {
      ticksToLook = skill.reactionTicks + 4;
      target = pickTarget(scene);
      slip = random.between(-1, 1) * (0.1 + skill.error * 2.5) * SLIP * (isCareful ? 0.5 : 1);
      hesitating = random.chance(skill.error);
      for (const bomb of enemyFire.bombs) {
        if (!noticed.has(bomb)) noticed.set(bomb, !random.chance(0.03 + skill.error * 0.8));
      }
      threats = enemyFire.bombs.filter((bomb) => noticed.get(bomb));
    }
    const spot = saucerAim(scene) ?? (target && aimPoint(scene, target));
    const aim = spot === undefined ? ship.center.x : spot + slip;
    let wanted = aim;
    for (const bomb of threats) if (bomb.enable) wanted = dodge(scene, bomb, wanted);
    const away = wanted - ship.center.x;
    // A wider margin to start moving than to stop, so that it does not jitter.
    moving =
      Math.abs(away) > tuning.shipKeySpeed * (moving || isCareful ? 0.6 : 2.6)
        ? Math.sign(away)
        : 0;
    hands.hold('left', moving < 0);
    hands.hold('right', moving > 0);
    // Like a person, it keeps the trigger down for as long as it is roughly on target.
    const reach = tuning.alienSize * (0.5 + skill.error) * (isCareful ? 0.4 : 1);
    if (scene.reload <= 1) hands.hold('fire', !hesitating && Math.abs(aim - ship.center.x) < reach);
  };
});
