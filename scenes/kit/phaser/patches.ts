// With canvas-sprites.ts, all that reaches into Phaser's internals at run time: see docs/phaser.md.
import type Phaser from 'phaser';

/** Tweens would otherwise follow the wall clock, through pauses and at any speed. */
export function setTweenClock(scene: Phaser.Scene, deltaMs: () => number): void {
  scene.tweens.getDelta = deltaMs;
}

/** A step that threw would leave Phaser refusing to add or remove scenes. */
export function recoverFromFailedStep(phaser: Phaser.Game): void {
  Object.assign(phaser.scene, { isProcessing: false });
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
