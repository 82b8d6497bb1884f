const soon = { bot: 'expert', tuning: { rows: 1, columns: 2 } };

export default {
  waveGain: soon,
  waveDelay: soon,
  respawnDelay: { tuning: { shields: 0, aimedBombs: 100 } },
  saucerScore: {
    tuning: {
      rows: 1,
      columns: 1,
      marchSpeed: 0.2,
      fleetTop: 200,
      shields: 0,
      saucerInterval: 3,
      fireCooldown: 5,
    },
    arrange({ hands }) {
      hands.aim('x', 20);
      hands.hold('fire', true);
    },
  },
};
