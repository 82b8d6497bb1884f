export default {
  easyBalloons: { options: { difficulty: 'easy' }, ticks: 10 },
  hardBalloons: { options: { difficulty: 'hard' }, ticks: 10 },
};
