import { arrange, play, SITUATIONS } from './situations';

const playing = (...situations) => ({
  ticks: 10,
  arrange: (run) => situations.forEach((situation) => play(run, situation)),
});
const landed = (run) => arrange(run, [], { kind: 'O', facing: 0, x: 4, y: 0 });

export default {
  ...Object.fromEntries(Object.entries(SITUATIONS).map(([key, each]) => [key, playing(each)])),
  backToBack: playing(SITUATIONS.quad, SITUATIONS.quad),
  allClearBackToBack: playing(SITUATIONS.quad, SITUATIONS.allClear),
  allClearByLines: playing(SITUATIONS.allClearSingle),
  keepCharge: {
    ticks: 30,
    act({ hands, scene }) {
      hands.hold('right', true);
      if (scene.tick === 15) hands.tap('left');
    },
  },
  lineGoal: playing(SITUATIONS.single),
  timeLimit: { ticks: 310 },
  combo: playing(SITUATIONS.single, SITUATIONS.single),
  lockDelay: { ticks: 60, arrange: landed },
  dropGuard: { ticks: 60, arrange: landed },
  lockResets: { ticks: 60, arrange: landed, act: ({ hands }) => hands.tap('rotateRight') },
  softDropFactor: { ticks: 10, act: ({ hands }) => hands.hold('down', true) },
  softDropScore: { ticks: 10, act: ({ hands }) => hands.tap('down') },
};
