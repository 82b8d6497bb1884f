import Phaser from 'phaser';

const SIZE = 400;

class Slide extends Phaser.Scene {
  private box: Phaser.GameObjects.Rectangle | undefined;

  create(): void {
    this.box = this.add.rectangle(0, SIZE / 2, 40, 40, 0xffffff);
  }

  override update(time: number): void {
    this.box?.setX((time / 5) % SIZE);
  }
}

export function start(parent: HTMLElement | null): Phaser.Game {
  return new Phaser.Game({ type: Phaser.AUTO, parent, width: SIZE, height: SIZE, scene: Slide });
}
