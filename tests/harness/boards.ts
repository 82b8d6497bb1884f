/** Taps the middle of a cell of a `BoardCursor`, plays one tick and returns what was said. */
export function tapCell(run, cell) {
  const { x, y } = run.scene.cursor.centerOf(cell);
  run.hands.aim('x', x);
  run.hands.aim('y', y);
  return say(run, 'tap');
}

/** Taps actions, plays one tick and returns what a screen reader was told. */
export function say(run, ...actions) {
  run.tap(...actions);
  return run.scene.announcements.join(' ');
}

/** Plays some ticks, and returns each line that a screen reader was told. */
export function listen(run, ticks) {
  return Array.from({ length: ticks }, () => say(run)).filter(Boolean);
}

/** The results of a bot's runs to their end. */
export function botResults(game, seeds, choices) {
  return seeds.map((seed) => {
    const run = game.start({ ...choices, seed });
    const result = run.finish();
    run.destroy();
    return result;
  });
}

export const meanScore = (results) =>
  results.reduce((sum, { score }) => sum + score, 0) / results.length;
