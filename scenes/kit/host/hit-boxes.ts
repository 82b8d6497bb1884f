import type Phaser from 'phaser';
import type { GameScene } from '../run/game-scene';

/** A velocity is drawn as the distance covered in this many ticks. */
const VELOCITY_TICKS = 10;

export function drawHitBoxes(pen: Phaser.GameObjects.Graphics, scene: GameScene): void {
  for (const { x, y, width, height, velocity } of scene.hitBoxes()) {
    pen.lineStyle(3, 0x000000, 0.6).strokeRect(x, y, width, height);
    pen.lineStyle(1.5, 0xff4fd8).strokeRect(x, y, width, height);
    if (!velocity) continue;
    const middleX = x + width / 2;
    const middleY = y + height / 2;
    const endX = middleX + velocity.x * VELOCITY_TICKS;
    const endY = middleY + velocity.y * VELOCITY_TICKS;
    pen.lineStyle(2, 0x4fffe1).lineBetween(middleX, middleY, endX, endY);
  }
}
