import type { Layer, Text } from '../kit/stage/layer';
import type { Stage } from '../kit/stage/stage';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { BAR_INSET, CREAM, type MemorySprite } from './art';
import type { MemoryScene } from './scene';
import { INK } from './snack-art';

const Y = 38;

/** The strip above the cards: the clock, the pairs found, or whose turn it is. */
export class HeaderView {
  private readonly texts: Text[];

  constructor(
    private readonly scene: MemoryScene,
    private readonly stage: Stage<MemorySprite>,
  ) {
    const size = scene.twoPlayers ? 27 : 32;
    this.texts = [0, 1].map(() => stage.text(0, Y, '', { size, color: CREAM }));
  }

  draw(layer: Layer<MemorySprite>): void {
    const { scene, stage } = this;
    if (scene.twoPlayers) return this.drawPlayers(layer);
    const { timed, isUrgent, ticksLeft, table, layout } = scene;
    const share = timed
      ? ticksLeft / (scene.timeLimit * TICKS_PER_SECOND)
      : table.pairsFound() / layout.pairs;
    const words = timed ? String(scene.secondsLeft) : `${table.pairsFound()}/${layout.pairs}`;
    this.texts[0]?.setText(words).setX(timed ? 90 : 66);
    layer.put('groove', BAR_INSET.left - 5, Y).setOrigin(0, 0.5);
    layer
      .put(isUrgent ? 'alarm' : 'bar', BAR_INSET.left, Y)
      .setOrigin(0, 0.5)
      .setScale(share, 1);
    const ringing = isUrgent && !table.isCleared && !stage.reducedMotion;
    if (timed)
      layer.put('clock', 38, Y - 2).setRotation(ringing ? Math.sin(stage.time / 60) * 0.15 : 0);
  }

  /** The player to move, or the winner, has the bright plate with the arrow. */
  private drawPlayers(layer: Layer<MemorySprite>): void {
    const { table, field, player, result } = this.scene;
    const lead = table.pairsFound(1) - table.pairsFound(0);
    const lit = result ? Number(lead > 0) : player;
    for (const side of [0, 1] as const) {
      const x = field.width / 2 + (side - 0.5) * 244;
      const isLit = side === lit && !(result && lead === 0);
      layer.put(isLit ? `plate-${side}` : 'plate', x, Y);
      const text = this.texts[side]
        ?.setText(`Player ${side + 1}: ${table.pairsFound(side)}`)
        .setX(x);
      const color = isLit ? INK : CREAM;
      if (text?.style.color !== color) text?.setColor(color);
    }
  }
}
