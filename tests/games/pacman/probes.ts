const lateInTheGame = { bot: 'expert', ticks: 7200 };

export default {
  extraLifeScore: lateInTheGame,
  levelCount: lateInTheGame,
  levelSpeedUp: { bot: 'expert', arrange: ({ scene }) => (scene.levelProgress.number = 3) },
  frightDrop: { bot: 'expert', arrange: ({ scene }) => (scene.levelProgress.number = 3) },
  lateScatterTime: { bot: 'expert', tuning: { scatterTime: 1, chaseTime: 1 } },
  scatterCount: { bot: 'expert', tuning: { scatterTime: 1, chaseTime: 1 } },
  lateTurn: {
    ticks: 60,
    act: ({ scene, hands }) => {
      if (scene.tick === 0) hands.tap('left');
      if (scene.mouse.from.x === 7 && scene.mouse.progress > 0) hands.tap('down');
    },
  },
};
