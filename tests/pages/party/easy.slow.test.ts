import { expect, test } from 'vitest';
import { SKILLS } from '#kit/contract/bot.ts';
import { botPilot } from '#kit/run/pilots.ts';
import { loadGame } from '#game/load-game.ts';
import { newParty, requestFor } from '#pages/party/party.ts';
import { hasEasy, PARTY_GAMES } from '#pages/party/round-rules.ts';
import { percentCounted } from '#pages/party/standings.ts';
import { resolveRun } from '#game/run/resolve.ts';
import { SITE_RESOLVER } from '#game/run/site-resolver.ts';
import { tickLimitOf } from '#runs/record/record.ts';
import { seeds } from '../../harness/games';

const players = ['Ann', 'Bo'].map((name) => ({ name, easy: false }));
const withEasy = PARTY_GAMES.filter(({ rules }) => hasEasy(rules)).map(({ game }) => game);

// A slower game is easier to survive, but may score less before the time cap, or far more.
test.each(withEasy)(
  'in $id, Easy lifts the novice bot, but not far past the regular bot',
  async (game) => {
    const loaded = await loadGame(game);
    const { runtime, engine, playable } = loaded;
    const { default: bot } = await game.loadBot();

    async function total(skill, easy) {
      let sum = 0;
      for (const seed of seeds(12)) {
        const party = newParty({ players, roundCount: 3, games: [game.id] }, seed);
        const turn = { roundIndex: 0, round: party.rounds[0], easy };
        const { record } = await resolveRun(game, loaded, requestFor(party, turn), SITE_RESOLVER);
        const [setup, tickLimit] = [record.setup, tickLimitOf(record)];
        const run = new runtime.Simulation(
          engine.phaser,
          playable,
          setup,
          botPilot(bot, SKILLS[skill]),
        );
        sum += run.runTo(tickLimit).scene.score * percentCounted(turn.round, easy);
        run.destroy();
      }
      return sum;
    }
    const helped = await total('novice', true);
    expect(helped).toBeGreaterThan(await total('novice', false));
    expect(helped).toBeLessThan(1.2 * (await total('regular', false)));
  },
);
