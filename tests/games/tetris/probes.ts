import { arrange, play, SITUATIONS } from './situations';

const playing = (...situations) => ({
  ticks: 10,
  arrange: (run) => situations.forEach((situation) => play(run, situation)),
});
const landed = (run) => arrange(run, [], { kind: 'O', facing: 0, x: 4, y: 0 });

export default {
  ...Object.fromEntries(Object.entries(SITUATIONS).map(([key, each]) => [key, playing(each)])),
  backToBack: playing(SITUATIONS.quad, SITUATIONS.quad),
  combo: playing(SITUATIONS.single, SITUATIONS.single),
  lockDelay: { ticks: 60, arrange: landed },
  dropGuard: { ticks: 60, arrange: landed },
  lockResets: { ticks: 60, arrange: landed, act: ({ hands }) => hands.tap('rotateRight') },
  softDropFactor: { ticks: 10, act: ({ hands }) => hands.hold('down', true) },
  softDropScore: { ticks: 10, act: ({ hands }) => hands.tap('down') },
};
