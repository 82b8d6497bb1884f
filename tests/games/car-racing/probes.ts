/** Runs out of fuel on an all but empty road, by braking. */
const stranded = {
  tuning: { tank: 8, canInterval: 4, spawnChance: 0.01, brakePace: 0.3 },
  act: ({ hands }) => hands.hold('brake', true),
};

export default {
  topSpeed: { bot: 'expert', tuning: { speed: 9, speedRise: 2, riseInterval: 250 } },
  coastTime: stranded,
  brakePace: stranded,
};
