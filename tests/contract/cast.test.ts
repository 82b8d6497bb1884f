import { describe, expect, test } from 'vitest';
import { modesOf } from '#kit/contract/modes.ts';
import { findCharacter } from '#kit/look/characters.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import { castOf, loadCast } from '#kit/look/members.ts';
import { readLook } from '#kit/look/read-look.ts';
import { svgDocument } from '#kit/stage/art.ts';
import PINNED from '../fixtures/cast-v1.json';
import { handSteppedFrames } from '../harness/frames';
import { GAMES_UNDER_TEST, loadGame } from '../harness/games';
import { mount } from '../harness/mount';

const frames = handSteppedFrames();
const TICKS = 120;
const LETTER = { kind: 'letter', text: '<', color: 4 };

const isValidSvg = (picture) =>
  !new DOMParser()
    .parseFromString(svgDocument(picture), 'image/svg+xml')
    .querySelector('parsererror');

describe.each(GAMES_UNDER_TEST.map(({ id }) => id))('the cast of %s', async (id) => {
  const game = await loadGame(id);
  const { playable } = game;
  const setups = modesOf(game.entry).map((mode) => game.setup({ mode }));
  const casts = await Promise.all(setups.map((one) => castOf(playable, one.tuning, one.options)));
  const ids = [...new Set(casts.flat().map((member) => member.id))];
  const look = {
    pictures: Object.fromEntries(ids.slice(0, 100).map((member) => [member, LETTER])),
  };
  const setup = setups.at(-1);

  test('has ids that a link can hold, and keeps those that links hold', async () => {
    expect(readLook(look)).toEqual(look);
    for (const cast of casts) expect(new Set(cast.map((one) => one.id)).size).toBe(cast.length);
    for (const member of PINNED[id] ?? []) {
      expect(ids).toContain(member);
      expect(await findCharacter({ game: id, member }), member).toBeDefined();
    }
  });

  test('names only sprites that the game has', async () => {
    const cast = await loadCast(playable);
    const arts = setups.map(({ tuning, options }) => playable.art(tuning, options));
    const named = setups
      .flatMap(({ tuning }, index) => cast(tuning, arts[index]))
      .filter(Boolean)
      .flatMap(({ sprites, hides = [], poses = {} }) => [
        ...sprites,
        ...hides,
        ...Object.keys(poses),
      ]);
    expect(named.filter((name) => !arts.some((art) => art[name]))).toEqual([]);
  });

  test('keeps the size of each sprite that it replaces', async () => {
    const skin = await loadSkin(playable, look);
    const [stock, own] = [playable, skin].map(({ art }) => art(setup.tuning, setup.options));
    const replaced = Object.keys(own).filter((name) => own[name].isOwn && own[name].svg);
    const sizes = (art) => replaced.map((name) => [name, art[name].width, art[name].height]);
    expect(replaced.length).toBeGreaterThan(0);
    expect(sizes(own)).toEqual(sizes(stock));
    expect(isValidSvg(skin.poster(setup.tuning, setup.options))).toBe(true);
  });

  test('changes nothing in a run', async () => {
    const skin = await loadSkin(playable, look);
    const host = await mount(game, frames, {
      setup,
      skin,
      pilot: game.pilot('expert'),
      autoStart: true,
    });
    frames.step(TICKS / 6, 100);
    const { stateHash, recording } = host.handle.inspect();
    expect(host.seen.failed).toEqual([]);
    expect(recording.ticks).toBeGreaterThan(0);
    const plain = game.start({ mode: setup.mode, bot: 'expert' });
    plain.step(host.scene.tick);
    expect(plain.simulation.stateHash()).toBe(stateHash);
  });
});
