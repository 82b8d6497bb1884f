import { getEngine } from '#kit/host/engine.ts';
import { addScaledTexture } from '#kit/phaser/patches.ts';
import { Layer } from '#kit/stage/layer.ts';

const SIDE = 40;
const QUARTERS = ['#c00000', '#00c000', '#0000c0', '#c0c000'];

/**
 * In the scene that is shown, puts one pooled sprite of four coloured quarters on grey, a frame for
 * each list of `[method, ...arguments]` calls. Gives the colours at the quarters in each frame.
 */
export async function drawSprites(resolution, frames) {
  const { phaser } = await getEngine();
  const scene = phaser.scene.scenes.find(({ sys }) => sys.isVisible());
  const picture = new OffscreenCanvas(SIDE * resolution, SIDE * resolution);
  const pen = picture.getContext('2d', { willReadFrequently: true });
  const half = picture.width / 2;
  for (const [index, colour] of QUARTERS.entries()) {
    pen.fillStyle = colour;
    pen.fillRect((index % 2) * half, (index >> 1) * half, half, half);
  }
  const key = `quarters-${resolution}`;
  addScaledTexture(phaser.textures, key, picture, { width: SIDE, height: SIDE, resolution });

  for (const child of scene.children.list) child.setVisible(false);
  scene.cameras.main.setZoom(1).setScroll(0, 0);
  scene.add.graphics().fillStyle(0x404040).fillRect(0, 0, SIDE, SIDE);
  const layer = new Layer(scene.add.container(), () => key);
  const reader = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });
  return frames.map((calls) => {
    const image = layer.put(key, SIDE / 2, SIDE / 2);
    for (const [method, ...values] of calls) image[method](...values);
    layer.endFrame();
    phaser.renderer.preRender();
    scene.sys.render(phaser.renderer);
    phaser.renderer.postRender();
    reader.drawImage(phaser.canvas, 0, 0);
    return QUARTERS.map((_, index) => {
      const { data } = reader.getImageData(10 + (index % 2) * 20, 10 + (index >> 1) * 20, 1, 1);
      // One hex digit a channel, since the renderers round differently.
      return Array.from(data.slice(0, 3), (value) =>
        ((value + 2) >> 4).toString(16).replace('10', 'f'),
      ).join('');
    }).join(' ');
  });
}
