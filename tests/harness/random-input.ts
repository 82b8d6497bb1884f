import { controlsOf } from '#kit/contract/modes.ts';
import { Random } from '#kit/run/random.ts';

/** Returns a function that does something seeded and senseless with the hands, to call each tick. */
export function monkey(game, { scene, hands }, seed, busyness = 0.25) {
  const random = new Random(`monkey:${seed}`);
  const { actions, axes = [] } = controlsOf(game.mode(scene.setup.mode), scene.setup.options);
  const { x, y, width, height } = scene.field;
  return () => {
    while (random.chance(busyness)) {
      if (axes.length > 0 && random.chance(0.4)) {
        for (const axis of axes) {
          const reach = axis.startsWith('x') ? x + width : y + height;
          hands.aim(axis, random.chance(0.1) ? null : random.between(0, reach));
        }
        hands.tap('tap');
      } else if (random.chance(0.5)) hands.tap(random.pick(actions).id);
      else hands.hold(random.pick(actions).id, random.chance(0.5));
    }
  };
}

export function randomOptions(mode, seed) {
  const random = new Random(`options:${seed}`);
  return Object.fromEntries(
    (mode.options ?? []).map(({ id, choices }) => [id, random.pick(choices).value]),
  );
}
