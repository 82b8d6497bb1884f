const series = { options: { match: 'series' }, bot: 'regular' };

/** X takes the bottom right square of a given board. */
const lastMove = (board) => ({
  arrange({ scene, hands }) {
    scene.board = board;
    scene.cursor.cell = 8;
    hands.tap('pick');
  },
  ticks: 60,
});

export default {
  seriesRounds: series,
  roundPause: series,
  drawScore: lastMove('XOXXOOOX.'),
  lossScore: lastMove('OO.OXX.X.'),
};
