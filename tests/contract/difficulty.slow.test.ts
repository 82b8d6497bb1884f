// Holds the bot figures of docs/balance.md. With FIGURES=1 it prints them.
import { afterAll, describe, expect, test } from 'vitest';
import { variantsOf } from '#variants/shipped.ts';
import { loadShippedVariant } from '#variants/shipped-file.ts';
import { botFigures } from '../harness/bot-figures';
import { asksFor } from '../harness/checks';
import { loadGame, MODES_UNDER_TEST } from '../harness/games';

/** The fewest seeds, and the ticks to spend on more. */
const EFFORT = {
  novice: { seeds: 25, ticks: 200_000 },
  regular: { seeds: 15, ticks: 130_000 },
  expert: { seeds: 5, ticks: 0 },
};
const LIMIT_MINUTES = 6;

/** What a card's Difficulty promises of each mode. Bots take no time over a turn-based game. */
const PROMISES = {
  Easy: ({ novice, regular }, turnBased) =>
    (turnBased || novice.seconds >= 20) &&
    (regular.wins + regular.draws >= 0.6 || regular.seconds >= 90),
  Medium: ({ novice, regular }, turnBased) =>
    (turnBased || novice.seconds >= 15) && (regular.wins >= 0.5 || regular.seconds >= 60),
  Hard: ({ novice, expert }) => novice.wins < 0.1 && doesWell(expert),
};
/** The specification calls it Hard, and also gives it no way to lose. */
const EXEMPT = ['pacman classic'];

const doesWell = ({ wins, seconds }) => wins >= 0.8 || seconds >= 90;

/** The ends of a card's time, such as "30 s-4 min", in seconds. */
function secondsOf(text) {
  const [, from, fromUnit, to, toUnit] = /^(\d+)(?: (s|min))?-(\d+) (s|min)$/.exec(text);
  const unit = { s: 1, min: 60 };
  return [from * unit[fromUnit ?? toUnit], to * unit[toUnit]];
}

const printed = [];
afterAll(() => process.env.FIGURES && console.log(printed.join('\n')));

describe.each(MODES_UNDER_TEST)('%s, %s', async (id, mode) => {
  const game = await loadGame(id);
  const { entry, playable } = game;
  const { turnBased } = game.mode(mode);
  const played = new Map();
  const isBound = asksFor(id, 'difficulty');

  async function figures(skill, slug, minutes = LIMIT_MINUTES) {
    const name = `${id} ${mode} ${slug ?? 'standard'} ${skill}`;
    if (!played.has(name)) {
      const choices = slug ? await loadShippedVariant(entry, playable, slug, mode) : { mode };
      played.set(name, await botFigures(game, choices, skill, EFFORT[skill], minutes));
      printed.push(`${name} ${JSON.stringify(played.get(name))}`);
    }
    return played.get(name);
  }

  test.runIf(isBound)("the card's Difficulty and time hold", async () => {
    const bots = {};
    for (const skill of ['novice', 'regular', 'expert']) bots[skill] = await figures(skill);
    const holds = PROMISES[entry.difficulty](bots, turnBased);
    expect(holds, JSON.stringify(bots)).toBe(!EXEMPT.includes(`${id} ${mode}`));

    const [shortest, longest] = secondsOf(entry.estimatedTime);
    expect(bots.regular.seconds).toBeLessThanOrEqual(longest);
    if (!turnBased) expect(bots.regular.seconds).toBeGreaterThanOrEqual(0.75 * shortest);
  });

  const ships = (slug) =>
    isBound && variantsOf(id).some((one) => one.slug === slug && one.mode === mode);

  test.runIf(ships('easy'))(
    'on Easy the novice lasts three times as long or wins 4 in 5',
    async () => {
      const standard = await figures('novice');
      const easy = await figures('novice', 'easy', Math.max(3, (4 * standard.seconds) / 60));
      const isEasier = easy.seconds >= 3 * standard.seconds || easy.wins >= 0.8;
      expect(isEasier, JSON.stringify({ standard, easy })).toBe(true);
    },
  );

  test.runIf(ships('hard'))(
    'on Hard the regular does clearly worse and the expert well',
    async () => {
      const standard = await figures('regular');
      const [regular, expert] = [await figures('regular', 'hard'), await figures('expert', 'hard')];
      const shown = JSON.stringify({ standard, regular, expert });
      const isWorse = regular.score <= 0.7 * standard.score || regular.wins <= standard.wins - 0.4;
      expect(isWorse, shown).toBe(true);
      expect(expert.wins >= 0.8 || expert.score >= 1.5 * regular.score, shown).toBe(true);
      expect(expert.wins >= 0.8 || expert.seconds >= 60, shown).toBe(true);
    },
  );
});
