import { expect, test } from 'vitest';
import { SKILLS } from '../../../scenes/kit/contract/bot';
import { botPilot } from '../../../scenes/kit/run/pilots';
import { loadGame } from '../../../src/game/load-game';
import { newParty } from '../../../src/pages/party/party';
import { hasEasy, PARTY_GAMES } from '../../../src/pages/party/round-rules';
import { planTurn } from '../../../src/pages/party/turn/plan-turn';
import { seeds } from '../../harness/games';

const players = ['Ann', 'Bo'].map((name) => ({ name, easy: false }));
const withEasy = PARTY_GAMES.filter(({ rules }) => hasEasy(rules)).map(({ game }) => game);

// A slower game is easier to survive, but may score less before the time cap.
test.each(withEasy)('Easy raises the novice bot’s score in a turn of $id', async (game) => {
  const loaded = await loadGame(game);
  const { runtime, engine, playable } = loaded;
  const { default: bot } = await game.loadBot();

  async function total(easy) {
    let sum = 0;
    for (const seed of seeds(12)) {
      const party = newParty({ players, roundCount: 3, games: [game.id] }, seed);
      const turn = { roundIndex: 0, round: party.rounds[0], easy };
      const { setup, tickLimit } = await planTurn(game, loaded, party, turn);
      const run = new runtime.Simulation(
        engine.phaser,
        playable,
        setup,
        botPilot(bot, SKILLS.novice),
      );
      sum += run.runTo(tickLimit).scene.score;
      run.destroy();
    }
    return sum;
  }
  expect(await total(true)).toBeGreaterThan(await total(false));
});
