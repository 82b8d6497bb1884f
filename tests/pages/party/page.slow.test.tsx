import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { getEngine } from '#kit/host/engine.ts';
import { findGame } from '#lib/games.ts';
import { currentNotices } from '#lib/notices.ts';
import { newParty, requestFor } from '#pages/party/party.ts';
import { partyStore, setParty } from '#pages/party/party-store.ts';
import { hasEasy, PARTY_GAMES } from '#pages/party/round-rules.ts';
import { resolveRun } from '#game/run/resolve.ts';
import { SITE_RESOLVER } from '#game/run/site-resolver.ts';
import { PARTY_OWNER } from '#runs/record/record.ts';
import { savedRuns, writeSave } from '#runs/saves/save-store.ts';
import { deviceStore } from '#device/device-store.ts';
import { loadGame } from '#game/load-game.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import sample from '../../fixtures/party-v1.json';
import { handSteppedFrames } from '../../harness/frames';
import { renderApp } from '../../harness/render';

const frames = handSteppedFrames();
const ticks = (count) => act(async () => frames.step(count));
const area = () => screen.getByRole('application');
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const stored = () => partyStore.read().party;
const reach = (state) =>
  waitFor(() => {
    frames.step(1, 0);
    expect(area()).toHaveAttribute('data-state', state);
  });

async function open(party, state = 'menu') {
  if (party) setParty(party);
  const app = renderApp('/party');
  await reach(state);
  return app;
}

function partyOf(game, rules = {}, easy = false) {
  const players = [
    { name: 'Ann', easy },
    { name: 'Bo', easy: false },
  ];
  const party = newParty({ players, roundCount: 3, games: [game] }, 'test');
  return { ...party, rounds: party.rounds.with(0, { ...party.rounds[0], ...rules }) };
}

const planTurn = async (game, loaded, party, turn) =>
  (await resolveRun(game, loaded, requestFor(party, turn), SITE_RESOLVER)).record;

async function startTurn() {
  await ticks(61);
  press(/^I’m/);
  await ticks(25);
  press('Start');
  await reach('playing');
}

test('the form survives a reload, and says what a repeated name becomes', async () => {
  const { user, unmount } = renderApp('/party');
  await user.type(await screen.findByLabelText('Name of player 1'), '<i>Sam{Enter}<i>sam');
  await user.click(screen.getByRole('button', { name: /^Pong/ }));
  for (let added = 0; added < 4; added++) press('Add Player');
  expect(screen.queryByRole('button', { name: 'Add Player' })).toBeNull();
  unmount();

  renderApp('/party');
  expect(await screen.findByLabelText('Name of player 2')).toHaveAccessibleDescription(
    'Plays as <i>sam 2',
  );
  expect(screen.getByRole('button', { name: /^Pong/ })).toBePressed();
  expect(screen.getAllByRole('textbox')).toHaveLength(6);
});

test('neither an early press nor a double press begins a turn', async () => {
  const { user } = await open(partyOf('dino-runner'));
  await user.keyboard('{Enter}{Enter}');
  expect(screen.getByRole('button', { name: 'Start' })).toBeDisabled();
  await ticks(61);
  await user.keyboard('{Enter}{Enter}');
  expect(area()).toHaveAttribute('data-state', 'menu');
  await ticks(25);
  await user.keyboard('{Enter}');
  expect(area()).toHaveAttribute('data-state', 'playing');
});

test('a turn ends at the cap, and the next player meets the same seed and the leader’s ghost', async () => {
  await open(partyOf('pong', { seconds: 5, ghost: true }));
  await startTurn();
  const { seed } = area().inspectRun().recording.setup;
  await ticks(310);
  expect(stored().rounds[0].results).toMatchObject([{ outcome: 'timeout', tieBreak: 300 }]);
  await reach('menu');
  expect(screen.getByRole('group', { name: 'Pass the device to Bo' })).toHaveTextContent(
    /Time’s up!.*You race their ghost/,
  );
  expect(area().inspectRun().recording).toMatchObject({ ticks: 0, setup: { seed } });
  expect(
    (await getEngine()).phaser.scene.scenes.filter(({ setup }) => setup?.seed === seed),
  ).toHaveLength(2);
  expect(Object.keys(localStorage)).toEqual(['gamebar_party']);
});

test('leaving mid-turn comes back to that tick, and a stale tab catches up on Resume', async () => {
  const { unmount } = await open(partyOf('pong'));
  await startTurn();
  await ticks(50);
  const early = area().inspectRun();
  unmount();
  const [earlySave] = savedRuns(PARTY_OWNER);

  const second = await open(undefined, 'paused');
  expect(area().inspectRun().stateHash).toBe(early.stateHash);
  press('Resume');
  await ticks(120);
  const late = area().inspectRun();
  second.unmount();
  const [lateSave] = savedRuns(PARTY_OWNER);

  writeSave(earlySave);
  await open(undefined, 'paused');
  act(() => void writeSave(lateSave));
  press('Resume');
  await waitFor(() => expect(area().inspectRun().stateHash).toBe(late.stateHash));
  await reach('paused');
});

test('everyone plays at the speed that the party began with', async () => {
  const setSpeed = (gameSpeed) => deviceStore.update((device) => ({ ...device, gameSpeed }));
  await open(partyOf('pong'));
  act(() => void setSpeed(50));
  await startTurn();
  await ticks(60);
  expect(area().inspectRun().recording.ticks).toBeGreaterThanOrEqual(59);
  expect(partyOf('pong').speed).toBe(50);
});

test('a stored turn of version 1 continues', async () => {
  await open(sample.party, 'paused');
  expect(area().inspectRun().recording.ticks).toBe(sample.party.saved.ticks);
});

test('a save that cannot be played keeps its score, and gives no second try', async () => {
  await open({ ...partyOf('pong'), saved: { ticks: 99, score: 2, replay: 'cut short' } });
  expect(stored().rounds[0].results).toMatchObject([{ score: 2 }]);
  expect(currentNotices()).toMatchObject([{ id: 'cannot-continue' }]);
});

test('Easy changes the run of every game that offers it', async () => {
  for (const { rules } of PARTY_GAMES.filter(({ rules }) => hasEasy(rules))) {
    const game = findGame(rules.game);
    const loaded = await loadGame(game);
    const party = partyOf(game.id);
    const plan = (easy) =>
      planTurn(game, loaded, party, { roundIndex: 0, round: party.rounds[0], easy });
    const [normal, easy] = [await plan(false), await plan(true)];
    expect(easy.setup, game.id).not.toEqual(normal.setup);
    expect(easy.setup).toMatchObject({ seed: normal.setup.seed, mode: rules.mode });
  }
});

test('a stored value that the game does not allow is named, and the round goes on without it', async () => {
  await open(partyOf('dino-runner', { values: { riseInterval: -5 } }));
  await startTurn();
  expect(currentNotices().map(({ text }) => text)).toContainEqual(
    expect.stringContaining('usual values. riseInterval is -5, but it must be'),
  );
});

test('a round’s own values are ones that its game allows, and apply on Easy too', async () => {
  for (const { game, rules } of PARTY_GAMES.filter(({ rules }) => rules.values)) {
    const loaded = await loadGame(game);
    const party = partyOf(game.id);
    const turn = { roundIndex: 0, round: party.rounds[0], easy: true };
    const { setup } = await planTurn(game, loaded, party, turn);
    expect(setup.tuning).toMatchObject(rules.values);
    const recording = { setup, ticks: 0, log: { input: [], tuning: [] } };
    expect(fitToGame(game, loaded.playable, recording)).toMatchObject({ ok: true });
  }
});

test('a gamepad ends the party from the hand-over', async () => {
  await open(partyOf('pong'));
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  navigator.getGamepads = () => [{ index: 0, axes: [0, 0], buttons }];
  onTestFinished(() => delete navigator.getGamepads);
  act(() => void window.dispatchEvent(new Event('gamepadconnected')));
  const [a, down] = [buttons[0], buttons[13]];
  for (const button of [down, a, down, a]) {
    for (button.pressed of [true, false]) await ticks(2);
  }
  expect(stored()).toBeNull();
});

test('the hand-over says when a round has no Easy', async () => {
  await open(partyOf('pacman', { mode: 'classic', values: undefined }, true));
  expect(area()).toHaveTextContent('Pacman has no Easy, so this round is the same for all.');
});
