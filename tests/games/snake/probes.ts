export default {
  fastestStep: { bot: 'expert', tuning: { fruitSpeedUp: 20 } },
  levelCount: { bot: 'expert', tuning: { fruitPerLevel: 1 } },
};
