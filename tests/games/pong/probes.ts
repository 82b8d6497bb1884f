const against = (opponent) => ({ options: { opponent }, bot: 'expert' });

export default {
  easySpeed: against('easy'),
  easyError: against('easy'),
  hardSpeed: against('hard'),
  hardError: against('hard'),
  marginScore: { ...against('easy'), tuning: { winningPoints: 1 } },
};
