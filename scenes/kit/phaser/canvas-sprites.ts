import type Phaser from 'phaser';

type Renderer = Phaser.Renderer.Canvas.CanvasRenderer;

/**
 * Phaser saves, sets and restores the whole context for each sprite, which triples the cost. This
 * draws what a stage can make: its layers never move, and its camera only scrolls and zooms.
 */
export function drawSpritesLeanly(renderer: Renderer): void {
  let isTransformed = true;
  // Phaser sets a transform of its own at the start of each scene.
  renderer.on('render', () => (isTransformed = true));
  // Nothing blends, yet a container would set the mode again for each child.
  renderer.setBlendMode = () => renderer;

  renderer.batchSprite = (object, frame, { zoom, scrollX, scrollY }): void => {
    const sprite = object as Phaser.GameObjects.Image;
    const { cutWidth, cutHeight, source } = frame;
    const { alpha, flipX, flipY, rotation, displayOriginX, displayOriginY } = sprite;
    if (alpha === 0 || cutWidth === 0 || cutHeight === 0) return;
    const image = source.image as HTMLCanvasElement;
    const x = (sprite.x - scrollX) * zoom;
    const y = (sprite.y - scrollY) * zoom;
    const scaleX = sprite.scaleX * (flipX ? -zoom : zoom);
    const scaleY = sprite.scaleY * (flipY ? -zoom : zoom);
    const left = flipX ? displayOriginX - frame.realWidth : -displayOriginX;
    const top = flipY ? displayOriginY - frame.realHeight : -displayOriginY;
    const width = cutWidth / source.resolution;
    const height = cutHeight / source.resolution;
    const pen = renderer.currentContext;
    if (pen.globalAlpha !== alpha) pen.globalAlpha = alpha;

    if (rotation === 0 && scaleX > 0 && scaleY > 0) {
      if (isTransformed) pen.resetTransform();
      isTransformed = false;
      pen.drawImage(image, x + left * scaleX, y + top * scaleY, width * scaleX, height * scaleY);
      return;
    }
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    pen.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
    isTransformed = true;
    pen.drawImage(image, left, top, width, height);
  };
}
