const showered = { bot: 'expert', tuning: { capsuleShare: 100 } };

export default {
  levelGain: { bot: 'expert', tuning: { firstLevel: 2 } },
  levelBonus: showered,
  lastLevel: showered,
  maxBalls: showered,
};
