/** Stands in for rewards.json, so that a designer's edit breaks no test of the arithmetic. */
export default {
  perMinute: { coins: 30, xp: 60 },
  idleAfterSeconds: 4,
  longestPaidMinutes: 30,
  unratedShare: 0.6,
  games: { comet: { classic: { pointsPerMinute: 100, freePoints: 0 } } },
  achievement: { coins: 50, xp: 25 },
  dailyCoins: 100,
  dailyAttemptSeconds: 10,
  levels: { firstXp: 100, stepXp: 50 },
  avatarPrices: { lime: 300, berry: 300, gold: 6000 },
};
