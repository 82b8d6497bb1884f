import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { charactersIn, findCharacter, supplyCharacters } from '#kit/look/characters.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import { castOf } from '#kit/look/members.ts';
import { pictureSprite } from '#kit/look/picture-sprite.ts';
import { sprite } from '#kit/stage/art.ts';
import { withRows } from '#kit/stage/rows.ts';
import { handSteppedFrames } from '../../harness/frames';
import { loadGame } from '../../harness/games';
import { mount } from '../../harness/mount';

const frames = handSteppedFrames();
const game = await loadGame('space-invaders');
const { playable } = game;
const setup = game.setup({ mode: 'deluxe' });
const { tuning } = setup;

const RED_BAR = { kind: 'drawing', rows: ['44..', '....'] };
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const BIRD = { kind: 'character', game: 'flappy-bird', member: 'bird' };
const AREA = { width: 500, height: 500, left: -90, top: 0, right: 590, bottom: 500 };

const skinOf = (pictures, of = playable) => loadSkin(of, { pictures });
const changed = (skin) =>
  Object.entries(skin.art(tuning, {})).flatMap(([name, { isOwn }]) => (isOwn ? name : []));

function watchImages() {
  const spy = vi.spyOn(HTMLImageElement.prototype, 'src', 'set');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe('a picture', () => {
  test('that is drawn becomes a path for each colour', () => {
    const { width, height, svg } = pictureSprite({ kind: 'drawing', rows: ['44.1', '.4..'] });
    expect([width, height]).toEqual([4, 2]);
    expect(svg).toContain('<path d="M0 0h2v1H0zM1 1h1v1H1z" fill="#e5383b"/>');
    expect(svg).toContain('<path d="M3 0h1v1H3z" fill="#ffffff"/>');
  });

  test('that is a letter stays text', () => {
    const text = '</text><a/>&';
    const { svg } = pictureSprite({ kind: 'letter', text, color: 1 });
    const { documentElement } = new DOMParser().parseFromString(svg, 'image/svg+xml');
    expect([documentElement.textContent, documentElement.childElementCount]).toEqual([text, 0]);
  });

  test('that is imported is painted from its pixels, and never through an SVG', async () => {
    const { wrecked } = (await skinOf({ ship: { kind: 'image', data: PIXEL } })).art(tuning, {});
    const loads = watchImages();
    expect(await wrecked.pixels(80, 72)).toMatchObject({ width: 80, height: 72 });
    expect(loads).not.toHaveBeenCalled();
  });

  test('that is damaged, unknown or for nobody leaves the stock one', async () => {
    watchImages().mockImplementation(function () {
      this.dispatchEvent(new Event('error'));
    });
    const skin = await skinOf({
      ship: { kind: 'image', data: PIXEL },
      bomb: { ...BIRD, member: 'nobody' },
      shot: { ...BIRD, game: 'nowhere' },
      constructor: RED_BAR,
    });
    expect(skin.art(tuning, {})).toEqual(playable.art(tuning, {}));
    expect([skin.poster(tuning), skin.surround(tuning, AREA)]).toEqual([undefined, undefined]);
  });
});

describe('a skin', () => {
  test('gives one picture to every pose and row of a member, and hides what went with it', async () => {
    expect(changed(await skinOf({ ship: BIRD }))).toEqual([
      'ready',
      'firing',
      'cheering',
      'wrecked',
    ]);
    expect(changed(await skinOf({ shield: RED_BAR }))).toHaveLength(5);
    const art = (await skinOf({ background: RED_BAR })).art(tuning, {});
    expect(art.star.svg).toBe('');
    expect(art.moon.svg, 'the landing line stays').toContain('stroke-dasharray="6 9"');
  });

  test('keeps the shape of a picture', async () => {
    const { ready } = (await skinOf({ ship: RED_BAR })).art(tuning, {});
    const scale = ready.width / 4;
    expect(ready.svg).toContain(`scale(${scale} ${scale})`);
  });

  test('offers the pictures of cards as sprites', async () => {
    expect(changed(await skinOf({ 'card-1': RED_BAR, other: RED_BAR }))).toEqual(['card-1']);
  });

  test('replaces and silences sounds', async () => {
    const coin = { preset: 'coin', pitch: 0, length: 100, take: 0 };
    const { sounds } = await loadSkin(playable, {
      sounds: { fire: coin, kill: 'silent', no: coin },
    });
    expect(Object.keys(sounds)).toEqual(Object.keys(playable.sounds));
    expect(sounds.fire).not.toEqual(playable.sounds.fire);
    expect(sounds.kill.map(({ volume }) => volume)).toEqual([0]);
    expect(sounds.step).toBe(playable.sounds.step);
  });

  test('has a poster and a surround without the stock picture of a replaced member', async () => {
    const skin = await skinOf({ ship: RED_BAR, background: { kind: 'drawing', rows: ['c'] } });
    const { svg } = skin.poster(tuning);
    expect(svg).toContain('#e5383b');
    expect(svg).toContain(tuning.frontRankColor);
    expect(svg).not.toMatch(/id="(hull|soil)/);
    expect(skin.surround(tuning, AREA)).toContain('#9457e0');
  });

  test('shows a length of a tiled member on its poster', async () => {
    const pong = await loadGame('pong');
    const skin = await skinOf({ 'left-paddle': RED_BAR }, pong.playable);
    expect(skin.poster(pong.values('deluxe')).svg.match(/<use href="#part/g)).toHaveLength(3);
  });

  test.each([
    ['snake', 'deluxe', 'id="mown'],
    ['brick-breaker', 'deluxe', 'id="moonlight'],
    ['pacman', 'classic', 'id="flags'],
  ])('redraws a level of %s', async (id, mode, scenery) => {
    const other = await loadGame(id);
    const [values, { levels }] = [other.values(mode), other.playable];
    const [level] = levels.released;
    const stock = levels.draw(level, values);
    const skin = await skinOf({ background: RED_BAR }, other.playable);
    const { svg } = levels.draw(level, values, skin.art);
    expect(stock.svg).toContain(scenery);
    expect(svg).not.toContain(scenery);
    expect(svg).toContain('#e5383b');
  });

  test('is worn from the first frame, changes mid-run, and comes off again', async () => {
    const skin = await skinOf({ ship: RED_BAR });
    const loads = watchImages();
    const painted = () =>
      loads.mock.calls
        .splice(0)
        .map(([url]) => decodeURIComponent(url))
        .join();
    const host = await mount(game, frames, { setup, skin, autoStart: true });
    expect(painted()).not.toContain('id="hull"');
    frames.step(30);
    const { tick } = host.scene;
    host.bus.emit('reskin', undefined);
    await frames.settle();
    expect(painted()).toContain('id="hull"');
    host.bus.emit('reskin', skin);
    await frames.settle();
    expect(painted()).toContain('#e5383b');
    expect(host.scene.tick).toBeGreaterThanOrEqual(tick);
    expect(host.seen).toMatchObject({ status: 'playing', failed: [] });
  });
});

test('the cast shows where a hit box lies', async () => {
  const [ship] = await castOf(playable, { ...tuning, shipWidth: 40 });
  expect(ship).toMatchObject({ id: 'ship', hitBox: { x: 6, y: 7, width: 28, height: 28 } });
});

test('a game that names no cast offers its sprites by name', async () => {
  const dot = sprite(4, 4, '');
  const art = () => ({
    sadPot: dot,
    'ice cream': dot,
    sky: sprite(640, 400, ''),
    ...withRows('dot', dot, 9),
  });
  const cast = await castOf({ art }, {});
  expect(cast.map(({ id, name, role }) => [id, name, role])).toEqual([
    ['sadPot', 'Sad pot', 'other'],
    ['iceu32cream', 'Ice cream', 'other'],
    ['sky', 'Sky', 'background'],
    ['dot', 'Dot', 'other'],
  ]);
  expect(changed(await skinOf({ sadPot: RED_BAR }, { art, sounds: {} }))).toEqual(['sadPot']);
});

test('an exported game can be given the characters that it borrows', async () => {
  const [bird, ...rest] = await charactersIn({
    pictures: { ship: BIRD, bomb: BIRD, shot: RED_BAR },
  });
  expect([bird.name, rest]).toEqual(['Bird', []]);
  supplyCharacters([{ ...bird, game: 'elsewhere' }]);
  const found = await findCharacter({ ...BIRD, game: 'elsewhere' });
  supplyCharacters([]);
  expect(found.sprite).toBe(bird.sprite);
});
