export default {
  timeLimit: { options: { board: '4x4' }, ticks: 10 },
  timeLimit6x6: { options: { board: '6x6' }, ticks: 10 },
  // The bar's picture changes, and the clock begins to shake.
  warningTime: { tuning: { timeLimit: 10, timeLimit6x4: 10 } },
};
