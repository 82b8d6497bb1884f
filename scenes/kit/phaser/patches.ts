// With canvas-sprites.ts, all that reaches into Phaser's internals at run time: see docs/phaser.md.
import type Phaser from 'phaser';
import { clamp } from '../run/maths';

/** Tweens would otherwise follow the wall clock, through pauses and at any speed. */
export function setTweenClock(scene: Phaser.Scene, deltaMs: () => number): void {
  scene.tweens.getDelta = deltaMs;
}

/** A step that threw would leave Phaser refusing to add or remove scenes. */
export function recoverFromFailedStep(phaser: Phaser.Game): void {
  Object.assign(phaser.scene, { isProcessing: false });
}

type Crop = Record<'x' | 'y' | 'width' | 'height', number>;

/** Phaser takes a crop's place in units but its size in pixels, which differ on a dense screen. */
export function cropInUnits(textures: Phaser.Textures.TextureManager): void {
  const frames = Object.getPrototypeOf(textures.getFrame('__DEFAULT')) as Phaser.Textures.Frame;
  frames.setCropUVs = function (crop, x, y, width, height, flipX, flipY) {
    const { resolution, width: wide, height: high } = this.source;
    const across = (units: number): number => clamp(units * resolution, 0, this.cutWidth);
    const down = (units: number): number => clamp(units * resolution, 0, this.cutHeight);
    const [cx, cw] = [this.cutX + across(x), across(x + Math.max(0, width)) - across(x)];
    const [cy, ch] = [this.cutY + down(y), down(y + Math.max(0, height)) - down(y)];
    const uvs = {
      u0: cx / wide,
      u1: (cx + cw) / wide,
      v0: 1 - cy / high,
      v1: 1 - (cy + ch) / high,
    };
    const place = { x: across(x) / resolution, y: down(y) / resolution, width: cw, height: ch };
    return Object.assign(crop, place, uvs, { cx, cy, cw, ch, flipX, flipY });
  };
  frames.updateCropUVs = function (crop, flipX, flipY) {
    const { x, y, width, height } = crop as Crop;
    const { resolution } = this.source;
    return this.setCropUVs(crop, x, y, width / resolution, height / resolution, flipX, flipY);
  };
}

/** Adds a texture that has `resolution` pixels to a unit, and is measured in units. */
export function addScaledTexture(
  textures: Phaser.Textures.TextureManager,
  key: string,
  canvas: HTMLCanvasElement,
  { width, height, resolution }: { width: number; height: number; resolution: number },
): void {
  const frame = textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  if (!frame) throw new Error('Phaser refused a texture.');
  frame.source.resolution = resolution;
  frame.setTrim(width, height, 0, 0, width, height);
}
