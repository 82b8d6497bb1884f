import type Phaser from 'phaser';

type Sprite = Phaser.GameObjects.Image;
type Frame = Phaser.Textures.Frame;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;

function isPlain(sprite: Sprite, frame: Frame): boolean {
  const { mask, blendMode, scrollFactorX, scrollFactorY } = sprite;
  if (mask || blendMode !== 0 || scrollFactorX !== 1 || scrollFactorY !== 1) return false;
  const { source, cutWidth, cutHeight, x, y, customPivot } = frame;
  const isWhole = cutWidth === source.width && cutHeight === source.height && x === 0 && y === 0;
  return isWhole && cutWidth > 0 && cutHeight > 0 && !customPivot && !source.scaleMode;
}

function isIdentity({ a, b, c, d, e, f }: Matrix): boolean {
  return a === 1 && b === 0 && c === 0 && d === 1 && e === 0 && f === 0;
}

/** Phaser's Canvas code misplaces a flipped crop, so it is given the same part as a trimmed frame. */
function uncropped(sprite: Sprite, frame: Frame): [Sprite, Frame] {
  const { x, y, cx, cy, cw, ch } = Reflect.get(sprite, '_crop') as Record<string, number>;
  const part = { x, y, cutWidth: cw, cutHeight: ch, canvasData: { x: cx, y: cy } };
  return [Object.setPrototypeOf({ isCropped: false }, sprite), Object.setPrototypeOf(part, frame)];
}

/**
 * Phaser saves, sets and restores the whole context for each sprite, which triples the cost. This
 * draws a plain sprite under an upright camera directly, and leaves every other one to Phaser.
 */
export function addSpriteShortcut(renderer: Phaser.Renderer.Canvas.CanvasRenderer): void {
  const drawByPhaser = renderer.batchSprite.bind(renderer);
  let isTransformed = true;
  // Phaser sets a transform of its own at the start of each scene.
  renderer.on('render', () => (isTransformed = true));
  // Containers call this for each child with a number, which the context parses and then ignores.
  renderer.setBlendMode = () => renderer;

  renderer.batchSprite = (object, frame, camera, parent): void => {
    const sprite = object as Sprite;
    if (sprite.isCropped) return drawByPhaser(...uncropped(sprite, frame), camera, parent);
    const pen = renderer.currentContext;
    const { a: zoomX, b, c, d: zoomY, e, f } = camera.matrixCombined;
    const isUpright = b === 0 && c === 0 && zoomX === zoomY && !camera.roundPixels;
    const blends = pen.globalCompositeOperation !== 'source-over';
    if (!isUpright || blends || !isPlain(sprite, frame) || (parent && !isIdentity(parent))) {
      return drawByPhaser(object, frame, camera, parent);
    }
    const { flipX, flipY, rotation, displayOriginX, displayOriginY } = sprite;
    const image = frame.source.image as HTMLCanvasElement;
    const x = sprite.x * zoomX + e;
    const y = sprite.y * zoomY + f;
    const scaleX = sprite.scaleX * (flipX ? -zoomX : zoomX);
    const scaleY = sprite.scaleY * (flipY ? -zoomY : zoomY);
    const left = flipX ? displayOriginX - frame.realWidth : -displayOriginX;
    const top = flipY ? displayOriginY - frame.realHeight : -displayOriginY;
    const width = frame.cutWidth / frame.source.resolution;
    const height = frame.cutHeight / frame.source.resolution;
    const alpha = camera.alpha * sprite.alpha;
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
