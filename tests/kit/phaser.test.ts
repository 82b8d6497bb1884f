import { expect, onTestFinished, test, vi } from 'vitest';
import { setupFor } from '#kit/run/simulation.ts';
import { handSteppedFrames } from '../harness/frames';
import { loadGame } from '../harness/games';
import { mount } from '../harness/mount';
import { useBundledParts } from './phaser-parts';

const frames = handSteppedFrames();
const game = await loadGame('snake');
const { renderer } = game.engine.phaser;

async function emptyScene() {
  const setup = setupFor(game.entry, game.playable, { seed: 'phaser' });
  const host = await mount(game, frames, { setup });
  for (const child of host.scene.children.list) child.setVisible(false);
  return host.scene;
}

/** Draws the scene on a context that notes where each picture lands, and how. */
function drawn(scene) {
  const pictures = [];
  const saved = [];
  let saves = 0;
  const state = { matrix: [1, 0, 0, 1, 0, 0], imageSmoothingEnabled: true };
  const methods = {
    save: () => (saves++, saved.push({ ...state })),
    restore: () => Object.assign(state, saved.pop()),
    resetTransform: () => (state.matrix = [1, 0, 0, 1, 0, 0]),
    setTransform: (...matrix) => (state.matrix = matrix),
    drawImage(image, ...numbers) {
      const [a, b, c, d, e, f] = state.matrix;
      const [x, y, width, height] = numbers.splice(-4);
      const corner = (u, v) => [a * u + c * v + e, b * u + d * v + f];
      pictures.push({
        corners: [...corner(x, y), ...corner(x + width, y), ...corner(x, y + height)],
        cut: numbers.length > 0 ? numbers : [0, 0, image.width, image.height],
        style: [state.globalAlpha, state.globalCompositeOperation, state.imageSmoothingEnabled],
      });
    },
  };
  const pen = new Proxy(state, { get: (_, name) => state[name] ?? methods[name] ?? (() => {}) });
  const { context } = scene.sys;
  scene.sys.context = pen;
  scene.sys.render(renderer);
  scene.sys.context = renderer.currentContext = context;
  return { pictures, saves };
}

test('what the types allow runs on the slim build', async () => {
  const scene = await emptyScene();
  expect(useBundledParts(scene).map(({ type }) => type)).toEqual(['Text', 'Graphics', 'Container']);
  expect(drawn(scene).pictures).not.toEqual([]);
});

const SHORTCUT = {
  'a plain sprite': () => {},
  'a turned and flipped sprite': ({ image }) => image.setRotation(1).setFlipX(true).setOrigin(0.2),
  'a faded container and camera': ({ container, camera }) =>
    [container, camera].forEach((thing) => thing.setAlpha(0.5)),
  'a camera with its own origin': ({ camera }) => camera.setOrigin(0.5).setPosition(3, 4),
};
const FALLBACK = {
  'a moved container': ({ container }) => container.setPosition(7, 9),
  'a scaled container': ({ container }) => container.setScale(2),
  'a crop': ({ image }) => image.setCrop(1, 1, 2, 2),
  'a part of a texture': ({ image }) => image.setFrame(image.texture.add('part', 0, 1, 1, 2, 2)),
  'a blend mode': ({ image }) => image.setBlendMode(1),
  'a blend mode left on by a shape': ({ scene }) =>
    scene.add.graphics().fillRect(0, 0, 1, 1).setBlendMode(1).setDepth(-1),
  'a scroll factor': ({ image }) => image.setScrollFactor(0.5),
  'a turned camera': ({ camera }) => camera.setRotation(0.3),
  'a stretched camera': ({ image, camera }) => camera.setZoom(2, 3) && image.setRotation(1),
  'rounded pixels': ({ camera }) => camera.setRoundPixels(true),
  'unsmoothed pixels': ({ image }) => image.texture.setFilter(1),
};

test.each(Object.entries({ ...SHORTCUT, ...FALLBACK }))(
  'Canvas draws %s as Phaser itself would',
  async (name, change) => {
    const scene = await emptyScene();
    scene.textures.createCanvas(name, 8, 6);
    onTestFinished(() => void game.engine.phaser.textures.remove(name));
    const image = scene.add.image(20.5, 30.5, name).setScale(1.5);
    const container = scene.add.container(0, 0, [image]);
    change({ scene, image, container, camera: scene.cameras.main.setZoom(2).setScroll(5, 6) });

    const ours = drawn(scene);
    const { batchSprite } = Object.getPrototypeOf(renderer);
    const spy = vi.spyOn(renderer, 'batchSprite').mockImplementation(batchSprite);
    const phasers = drawn(scene);
    spy.mockRestore();
    container.destroy();

    const [{ corners, ...rest }] = phasers.pictures;
    expect(ours.pictures).toEqual([{ corners: corners.map((at) => expect.closeTo(at)), ...rest }]);
    expect(phasers.saves - ours.saves).toBe(name in SHORTCUT ? 1 : 0);
  },
);
