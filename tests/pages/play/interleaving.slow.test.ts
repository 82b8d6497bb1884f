import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { localDay } from '#lib/days.ts';
import { PARTY_OWNER } from '#runs/record/record.ts';
import { SKILLS } from '#kit/contract/bot.ts';
import { makeVariant } from '#variants/format.ts';
import { allStored, DAY, limitStorage, NOW, usedStorage } from '../../account/support';
import { handSteppedFrames } from '../../harness/frames';
import { openTab } from './tab';

vi.mock('#runs/daily/schedule.ts', async (original) => ({
  ...(await original()),
  dailyGame: () => ({ id: 'snake' }),
}));

const frames = handSteppedFrames();
const PEOPLE = ['dan@example.com', 'eve@example.com'];
const STEPS = 250;
const tabs = [];

beforeAll(async () => {
  tabs.push(await openTab());
  tabs.push(await openTab());
});
afterEach(() => {
  for (const tab of tabs) tab.leave();
  for (const tab of tabs) tab.leave = undefined;
  vi.useRealTimers();
});

async function settle() {
  await vi.dynamicImportSettled();
  await frames.settle();
  await frames.settle();
}

/** By run id. */
const storedSaves = () =>
  new Map(
    Object.entries(allStored())
      .filter(([key]) => key.startsWith('gamebar_run:'))
      .map(([key, text]) => [JSON.parse(text).record.id, { key, ...JSON.parse(text) }]),
  );

function linksFor({ game, loaded: { runtime, engine, playable } }) {
  const setup = runtime.setupFor(game, playable, { seed: 'rival' });
  const log = { input: [[0, 'down', 1]], tuning: [] };
  const run = runtime.Simulation.replay(engine.phaser, playable, { setup, log, ticks: 999 });
  const [recording, { result }] = [run.scene.recording(), run.scene];
  run.destroy();
  const code = tabs[0].codeOfRun(playable, { record: {}, recording, result });
  const variant = (foodScore) => ({
    hash: tabs[0].variantFragment(game, makeVariant(game, 'classic', { values: { foodScore } })),
  });
  return [
    () => ({}),
    () => ({}),
    () => ({}),
    () => ({ search: '?seed=friday' }),
    () => ({ search: `?daily=${localDay(Date.now())}` }),
    () => ({ hash: `#race=${code}` }),
    () => variant(11),
    () => variant(12),
  ];
}

const LEVEL_1 = 'snake/deluxe+level:1';
const PLAYERS = ['Ann', 'Bo'].map((name) => ({ name, easy: false }));

test.each(['one', 'two', 'three', 'four'])(
  'no run is lost or miscounted, on seed %s',
  async (seed) => {
    vi.useFakeTimers({ now: NOW, toFake: ['Date'] });
    const random = new Random(seed);
    const links = linksFor(tabs[0]);
    for (const each of tabs) each.visitRuns().forEach(each.forgetRun);
    for (const each of tabs) each.visit({});
    await settle();

    // The model: who is signed in, who began each run, and which runs have been finished.
    let signedIn = '';
    const owners = new Map();
    const finished = new Set();
    // Who has cleared level 1, and each tab's finishes that a visitor may still take to an account.
    const starred = new Set();
    const visits = new Map(tabs.map((each) => [each, new Set()]));
    const { default: bot } = await tabs[0].game.loadBot();
    const party = tabs[0].newParty({ players: PLAYERS, roundCount: 3, games: ['snake'] }, seed);
    let kept = [];
    let turns = 0;
    let [tab, full] = [tabs[0]];
    let excuse;
    const done = [];

    function begin() {
      tab.bus.emit(tab.status() === 'menu' ? 'start' : 'resume');
      const { id, source } = tab.record();
      if (!owners.has(id)) owners.set(id, source.kind === 'party' ? PARTY_OWNER : signedIn);
      return id;
    }

    async function play(ticks) {
      if (tab.status() === 'finished') await actions.playAgain();
      const id = begin();
      await settle();
      // A tab that has fallen behind another catches up, and plays nothing.
      const isBehind = storedSaves().get(id)?.ticks > tab.tick();
      expect(isBehind && tab.status() === 'playing').toBe(false);
      if (tab.status() !== 'playing') return;
      if (tab.tick() === 0) tab.bus.emit('press', { action: 'up', source: 'test', down: true });
      const until = tab.tick() + ticks;
      while (tab.status() === 'playing' && tab.tick() < until) frames.step(1, 100);
      if (tab.status() !== 'finished') return;
      finished.add(id);
      if (!owners.get(id) && !tab.record().assisted) visits.get(tab).add(id);
      excuse = (save) => save.record.id === id;
    }

    const actions = {
      play: () => play(random.integer(5, 30)),
      playOn: () => play(10),
      finish: () => play(999),
      async playAgain() {
        const last = tab.record();
        if (last.source.kind === 'party') tab.visit({});
        else if (tab.status() === 'finished') {
          tab.controller.playAgain();
          const holder = tab.saveInSlot(tab.record());
          const isTaken = holder && holder.record.id !== last.id;
          expect(tab.status()).toBe(last.owner !== signedIn || isTaken ? 'menu' : 'playing');
          if (tab.status() === 'playing') begin();
        }
        await settle();
      },
      async clearLevel() {
        if (random.chance(0.7)) return;
        tab.visit({ search: '?mode=deluxe' });
        await settle();
        begin();
        let isCleared = false;
        tab.bus.on('levelCleared', () => (isCleared = true));
        tab.bus.emit('handOver', { pilot: tab.loaded.runtime.botPilot(bot, SKILLS.expert) });
        while (!isCleared) frames.step(1, 100);
        tab.bus.emit('handOver', {});
        starred.add(signedIn);
      },
      async partyTurn() {
        const next = { ...tab.currentTurn(party), id: `turn${turns++}` };
        tab.visit({ request: tab.requestFor(party, next) });
        await settle();
        await play(random.pick([10, 999]));
      },
      signInKeepingScores() {
        if (signedIn || full) return;
        tab.signIn((signedIn = random.pick(PEOPLE)));
        const own = visits.get(tab);
        tab.keepVisit(signedIn);
        for (const id of own) kept.push([id, signedIn]);
        own.clear();
      },
      pause: () => tab.bus.emit('pause'),
      reload: () => tab.visit(tab.asked),
      visit: () => tab.visit(random.pick(links)()),
      followLink: () => tab.ask((tab.asked = random.pick(links)())),
      switchTab() {
        tab.bus.emit('pause');
        tab = tabs.find((other) => other !== tab);
      },
      restart() {
        const [{ id }, tick] = [tab.record(), tab.tick()];
        excuse = (save) =>
          save.record.id === id && save.ticks <= tick && owners.get(id) === signedIn;
        tab.controller.restart();
      },
      async continue() {
        tab.visit({});
        await settle();
        const saves = tab.savedRuns(signedIn);
        if (saves.length > 0)
          tab.controller.reopen({ save: random.chance(0.6) ? saves[0] : random.pick(saves) });
      },
      async takeOver() {
        tab.visit(links[5]());
        tab.controller.reopen({ takeoverAt: 20 });
        await settle();
        owners.set(tab.record().id, signedIn);
      },
      changeAccount() {
        // With storage full, a sign-in would hold for one tab only.
        if (full) return;
        tab.signOut();
        signedIn = random.pick(['', ...PEOPLE, ...PEOPLE]);
        if (signedIn) tab.signIn(signedIn);
      },
      deleteAccount() {
        if (!signedIn || full || random.chance(0.6)) return;
        const gone = signedIn;
        signedIn = '';
        tab.deleteAccount(gone);
        tab.deleteSavedRuns(gone);
        for (const [id, owner] of owners) if (owner === gone) owners.set(id, 'deleted');
        starred.delete(gone);
        kept = kept.filter(([, owner]) => owner !== gone);
        excuse = (save) => save.record.owner === gone;
      },
      midnight: () => vi.setSystemTime(Date.now() + DAY),
      fillOrFree() {
        if (!full) return void (full = random.chance(0.5) && limitStorage(usedStorage() + 200));
        full.mockRestore();
        full = undefined;
        // Progress that had to wait in memory is saved with each tab's next change.
        for (const each of tabs) {
          for (const account of each.deviceAccounts()) each.changeProgress(account, (same) => same);
        }
      },
    };

    for (let step = 0; step < STEPS; step++) {
      const name = step === STEPS - 1 && full ? 'fillOrFree' : random.pick(Object.keys(actions));
      done.push(name);
      const where = `after ${done.slice(-8).join(', ')} (step ${step})`;
      const [storedBefore, savesBefore] = [allStored(), storedSaves()];
      for (const each of tabs) for (const { id } of each.currentNotices()) each.dismissNotice(id);
      excuse = undefined;
      vi.setSystemTime(Date.now() + 1000);
      await actions[name]();
      await settle();
      // Each real tab has a session storage of its own.
      sessionStorage.clear();
      const stored = allStored();
      for (const key of Object.keys({ ...storedBefore, ...stored })) {
        if (stored[key] !== storedBefore[key])
          window.dispatchEvent(new StorageEvent('storage', { key }));
      }
      await settle();

      const saves = storedSaves();
      const told = (id) =>
        tabs.some((each) => each.currentNotices().some((notice) => notice.id === id));
      for (const [id, save] of savesBefore) {
        if (saves.has(id)) expect(saves.get(id).ticks, where).toBeGreaterThanOrEqual(save.ticks);
        else if (told('save-discarded') && name !== 'restart')
          expect(savesBefore.size, where).toBeGreaterThanOrEqual(20);
        else expect(excuse?.(save), `${save.key} vanished ${where}`).toBe(true);
      }
      for (const [id, { key, record }] of saves) {
        expect([record.owner, key.split(' ')[1]], where).toEqual([owners.get(id), owners.get(id)]);
      }
      if (full) continue;
      for (const person of PEOPLE) {
        const account = tab.deviceAccounts().find(({ origin }) => origin.email === person);
        const counted = Object.values(account?.ledgers ?? {}).flatMap(({ entries, foldedIds }) => [
          ...foldedIds,
          ...entries.map(({ id }) => id),
        ]);
        const taken = kept.filter(([, owner]) => owner === person).map(([id]) => id);
        const expected = [
          ...new Set([...finished].filter((id) => owners.get(id) === person).concat(taken)),
        ];
        expect(account?.levelStars[LEVEL_1] > 0, `${person}’s star ${where}`).toBe(
          starred.has(person),
        );
        expect([new Set(counted), counted.length], `${person} ${where}`).toEqual([
          new Set(expected),
          expected.length,
        ]);
      }
    }
    expect(finished.size).toBeGreaterThan(5);
    expect(Math.min(turns, done.filter((name) => name === 'playAgain').length)).toBeGreaterThan(3);
  },
);
