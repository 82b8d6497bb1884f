import { screen, waitFor } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { LiveRun } from '#kit/host/live-run.ts';
import { loadGame as loadEngineAndGame } from '#game/load-game.ts';
import { judgeFinish } from '#game/run/verdict.ts';
import { BOT_TICKS, rivalOf } from '#game/run/rival.ts';
import { GAMES_UNDER_TEST, loadGame } from '../../harness/games';
import { renderApp } from '../../harness/render';
import {
  begin,
  code,
  dialog,
  finish,
  me,
  open,
  page,
  press,
  progress,
  reaches,
  run,
  signUpAda,
} from '../replay/page-support';

// A short limit keeps the bots' runs cheap.
vi.mock('#game/bots/rivals.json', async (original) => ({
  ...(await original()),
  raceMinutes: 0.25,
}));

const recordOf = (game, bot, setup = game.setup()) => ({
  id: 'run',
  gameId: game.entry.id,
  mode: 'classic',
  source: { kind: 'ordinary' },
  assisted: false,
  bot,
  setup,
});

async function judge(id, bot, result) {
  const game = await loadGame(id);
  const record = recordOf(game, bot);
  return judgeFinish(game.entry, { record, recording: { setup: record.setup }, result });
}

describe('the verdict', () => {
  test.each(GAMES_UNDER_TEST)('in $id is on the same run as the player watched', async (entry) => {
    const game = await loadGame(entry.id);
    const record = recordOf(game, 'regular');
    const rival = (await rivalOf(entry, await loadEngineAndGame(entry), record))(record.setup);
    const live = new LiveRun(
      game.engine.phaser,
      game.playable,
      { setup: record.setup, rival },
      game.pilot('expert'),
    );
    while (live.scene.tick < BOT_TICKS + 60 && !live.scene.result) live.step();
    const alone = game.start({ bot: 'regular' });
    alone.until(({ tick, result }) => result || tick >= Math.min(live.scene.tick, BOT_TICKS));
    expect(live.rivalScore).toBe(alone.scene.score);
    live.destroy();
    alone.until(({ tick, result }) => result || tick >= BOT_TICKS);
    const { race } = await judge(entry.id, 'regular', { score: 0, tieBreak: 0 });
    expect(race.rivalScore).toBe(alone.scene.score);
  });

  test('lets a player outlast a bot that would go on for ever', async () => {
    const against = (score) => judge('dino-runner', 'expert', { score, tieBreak: score * 10 });
    const verdicts = [await against(89), await against(90), await against(91)];
    expect(verdicts.map(({ race }) => race.outcome)).toEqual(['loss', 'draw', 'win']);
    expect(verdicts[0]).toMatchObject({ botWasStopped: true, race: { rivalScore: 90 } });
  });

  test('counts being quicker only between two wins', async () => {
    const { entry } = await loadGame('pong');
    const record = {
      ...recordOf(await loadGame('pong')),
      source: { kind: 'race', rival: { code: 'x' } },
    };
    const race = async (outcome, tieBreak) => {
      const [own, theirs] = [tieBreak, 900].map((ticks) => ({
        score: 0,
        outcome,
        tieBreak: ticks,
      }));
      return (await judgeFinish(entry, { record, result: own }, { result: theirs })).race.outcome;
    };
    expect([await race('loss', 300), await race('win', 300), await race('win', 901)]).toEqual([
      'draw',
      'win',
      'loss',
    ]);
  });

  test('does not hold time to think against the player of a turn-based game', async () => {
    const { race } = await judge('tic-tac-toe', 'expert', { score: 0, tieBreak: 9999 });
    const level = await judge('tic-tac-toe', 'expert', {
      score: race.rivalScore,
      outcome: 'win',
      tieBreak: 9999,
    });
    expect([race.outcome, level.race.outcome]).toEqual(['loss', 'draw']);
  });
});

test('a bot race survives Continue, counts as an ordinary run, and is listed for a rematch', async () => {
  signUpAda();
  const bot = () => screen.getByLabelText('Bot').textContent;
  let app = await open('/games/snake?bot=expert');
  expect(page()).toHaveTextContent('Race the Expert bot');
  await begin();
  const [score, { seed }] = [bot(), run().setup];
  app.unmount();

  app = await open('/games/snake');
  expect(page()).toHaveTextContent('Unfinished run (Classic · Against the Expert bot)');
  await press('Continue');
  await reaches('paused');
  expect([bot(), run().setup.seed]).toEqual([score, seed]);
  await press('Resume');
  await finish();
  await waitFor(() =>
    expect(dialog()).toHaveTextContent(/Expert bot wins the raceYou 0 · Expert bot [1-9]/),
  );
  expect([me().gamesPlayed, Object.keys(progress().bests)]).toEqual([1, ['snake/classic']]);
  app.unmount();

  app = await open(`/games/snake#race=${code()}`);
  await begin();
  await finish();
  app.unmount();

  renderApp('/profile');
  const links = await screen.findAllByText('Rematch');
  expect(links.map((link) => link.getAttribute('href'))).toEqual([
    `/games/snake#race=${code()}`,
    '/games/snake?bot=expert',
  ]);
  expect(links[0].closest('li')).toHaveTextContent('LostYou 0 · <i>Grace</i> 10Snake · Classic');
});
