import type Phaser from 'phaser';

type Renderer = Phaser.Renderer.Canvas.CanvasRenderer;

/**
 * Phaser saves, sets and restores the whole context for each sprite, which triples the cost. This
 * draws what a stage can make: its layers never move, and its camera only scrolls and zooms.
 */
export function drawSpritesLeanly(renderer: Renderer): void {
  // Nothing blends, yet a container would set the mode again for each child.
  renderer.setBlendMode = () => renderer;
  renderer.batchSprite = (object, frame, { zoom, scrollX, scrollY }): void => {
    const sprite = object as Phaser.GameObjects.Image;
    const { cutWidth, cutHeight, source } = frame;
    if (sprite.alpha === 0 || cutWidth === 0 || cutHeight === 0) return;
    const { flipX, flipY, rotation, displayOriginX, displayOriginY } = sprite;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const scaleX = sprite.scaleX * (flipX ? -zoom : zoom);
    const scaleY = sprite.scaleY * (flipY ? -zoom : zoom);
    const pen = renderer.currentContext;
    if (pen.globalAlpha !== sprite.alpha) pen.globalAlpha = sprite.alpha;
    pen.setTransform(
      cos * scaleX,
      sin * scaleX,
      -sin * scaleY,
      cos * scaleY,
      (sprite.x - scrollX) * zoom,
      (sprite.y - scrollY) * zoom,
    );
    pen.drawImage(
      source.image as HTMLCanvasElement,
      flipX ? displayOriginX - frame.realWidth : -displayOriginX,
      flipY ? displayOriginY - frame.realHeight : -displayOriginY,
      cutWidth / source.resolution,
      cutHeight / source.resolution,
    );
  };
}
