const levels = { pairs: ['a', 'b', 'c', 'd'].map((letter) => [letter, letter.toUpperCase()]) };

export default {
  readingTime: { levels, ticks: 10 },
  readingDelay: { levels, bot: 'novice' },
  timeLimit: { options: { board: '4x4' }, ticks: 10 },
  timeLimit6x6: { options: { board: '6x6' }, ticks: 10 },
  // The clock shakes from the first second.
  warningTime: { options: { board: '4x4' }, tuning: { timeLimit: 10 }, ticks: 10 },
};
