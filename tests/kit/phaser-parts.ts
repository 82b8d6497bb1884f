// `npm run check:types` reads this file, and fails if an expected error goes away.
import type Phaser from 'phaser';
import type { GameScene } from '#kit/run/game-scene.ts';
import type { Stage } from '#kit/stage/stage.ts';

/** Must compile. phaser.test.ts also runs it, on the slim build. */
export function useBundledParts(scene: GameScene): Phaser.GameObjects.GameObject[] {
  const image: Phaser.GameObjects.Image = scene.add.image(0, 0, '__WHITE').setCrop(0, 0, 1, 1);
  const text = scene.add.text(0, 0, 'Hello').setColor('#fff').setShadow(1, 1);
  const pen = scene.add.graphics().fillStyle(0).fillRect(0, 0, 1, 1).setBlendMode(1);
  const container = scene.add.container(5, 5, [image]).setScale(2);
  scene.tweens.add({ targets: image, x: 1 });
  scene.add.tween({ targets: image, y: 1 });
  scene.cameras.main.setRotation(0.1).setBackgroundColor('#000');
  const { add, world } = scene.physics;
  const body = add.body(0, 0, 1, 1);
  add.staticBody(0, 0, 1, 1);
  add.collider(image, text);
  world.intersects(body, body);
  scene.events.emit('hello');
  scene.registry.set('name', scene.textures.exists('__WHITE'));
  return [text, pen, container];
}

export function useMissingParts(scene: GameScene, stage: Stage): void {
  // @ts-expect-error
  scene.time.delayedCall(1, () => {});
  // @ts-expect-error
  scene.input.on('pointerdown', () => {});
  // @ts-expect-error
  scene.sound.play('beep');
  // @ts-expect-error
  scene.anims.create({});
  // @ts-expect-error
  scene.load.image('name');
  // @ts-expect-error
  scene.data.set('name', 1);
  // @ts-expect-error
  scene.lights.enable();
  // @ts-expect-error
  scene.add.sprite(0, 0, 'name');
  // @ts-expect-error
  scene.add.rectangle();
  // @ts-expect-error
  scene.make.image({});
  // @ts-expect-error
  scene.physics.add.sprite(0, 0, 'name');
  // @ts-expect-error
  scene.physics.add.group();
  // @ts-expect-error
  scene.cameras.main.shake();
  // @ts-expect-error
  scene.cameras.main.setZoom(2).flash();
  // @ts-expect-error
  scene.cameras.main.fadeOut();
  // @ts-expect-error
  scene.textures.addDynamicTexture('name');
  // @ts-expect-error
  scene.game.sound.play('beep');
  // @ts-expect-error
  scene.sys.anims.create({});
  // @ts-expect-error
  scene.add.image(0, 0, 'name').setInteractive();
  // @ts-expect-error
  stage.layer().put('name', 0, 0).setScale(2).setTint(0);
  // @ts-expect-error
  stage.image('name', 0, 0).tint = 0;
  // @ts-expect-error
  stage.image('name', 0, 0).scene.time.addEvent({});
  // @ts-expect-error
  stage.graphics().enableFilters();
}
