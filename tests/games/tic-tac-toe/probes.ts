const series = { options: { match: 'series' }, bot: 'regular' };
const against = (bot) => ({ options: { opponent: 'unbeatable', match: 'series' }, bot });

export default { seriesRounds: series, roundPause: series, drawScore: against('expert'), lossScore: against('novice') };
