import type { Layer, Text } from '../kit/stage/layer';
import type { Stage } from '../kit/stage/stage';
import type { SnakeSprite } from './art';
import { openEdges, stoneAt } from './deluxe-art';
import { centerOf, HEDGE, LAWN, LETTERING } from './layout';
import type { SnakeScene } from './scene';

const MIDDLE = LAWN / 2;
const CLOCK_PIPS = 12;
/** From the top or the bottom, whichever leaves the fruit, or else the head, in view. */
const SIGN_Y = 150;
const TITLE_WIDTH = 284;

/** Shows what Deluxe adds: stones, open edges, the bonus fruit and the progress through the levels. */
export class DeluxeView {
  private readonly title: Text;
  private readonly note: Text;

  constructor(
    private readonly scene: SnakeScene,
    private readonly stage: Stage<SnakeSprite>,
    private readonly layer: Layer<SnakeSprite>,
  ) {
    this.title = stage.text(MIDDLE, 0, '', { ...LETTERING, size: 24 });
    this.note = stage.text(MIDDLE, 0, '', { size: 17, color: scene.tuning.snakeColor });
  }

  drawUnderSnake(): void {
    const { layer, stage } = this;
    const { garden } = this.scene;
    for (const cell of garden.stones) {
      const { x, y } = centerOf(cell, garden.size);
      layer.put(stoneAt(cell), x, y);
    }
    const { bonus } = this.scene;
    if (!bonus) return;
    const { x, y } = centerOf(bonus.cell, garden.size);
    const sway = stage.reducedMotion ? 0 : Math.sin(stage.time / 180);
    layer.put('starHalo', x, y);
    layer.put('starFruit', x, y).setRotation(sway * 0.2);
    for (let pip = 0; pip < (CLOCK_PIPS * bonus.ticksLeft) / bonus.ticks; pip++) {
      const angle = (pip * Math.PI * 2) / CLOCK_PIPS;
      layer.put('pip', x + Math.sin(angle) * 21, y - Math.cos(angle) * 21);
    }
  }

  drawOverSnake(): void {
    for (const { x, y, side } of openEdges(this.scene.garden.wraps)) {
      this.layer.put('opening', x, y).setRotation((side * Math.PI) / 2);
    }
    this.drawProgress();
    this.drawSign();
  }

  /** The level's fruit along the top edge, and the lives along the bottom. */
  private drawProgress(): void {
    const { layer, scene } = this;
    const row = (name: SnakeSprite, y: number, count: number, lit: number): void => {
      layer.put('tray', MIDDLE, y).setScale((count * 18 + 16) / 170, 1);
      for (let place = 0; place < count; place++) {
        layer
          .put(name, MIDDLE + (place - (count - 1) / 2) * 18, y)
          .setScale(place < lit ? 0.52 : 0.34)
          .setAlpha(place < lit ? 1 : 0.35)
          .setRotation(name === 'calm' && !this.stage.isOwn(name) ? Math.PI / 2 : 0);
      }
    };
    row('fruit', -HEDGE / 2, scene.tuning.fruitPerLevel, scene.eaten);
    row('calm', LAWN + HEDGE / 2, scene.tuning.lives, scene.lives);
  }

  private signWords(): [string, string] {
    const { snake, garden, crashCell, tuning, phase, level, restTicks } = this.scene;
    if (restTicks > 0 && !crashCell) return ['Garden cleared!', `+${tuning.levelScore * level}`];
    if (snake.heading) return ['', ''];
    const hasOpenEdge = garden.wraps.x || garden.wraps.y;
    const note =
      phase === 'waiting' && hasOpenEdge ? 'Open edges lead to the far side' : 'Steer to set off';
    return [`Level ${level}: ${garden.level.name}`, note];
  }

  private drawSign(): void {
    const [title, note] = this.signWords();
    const { snake, garden, food = snake.head } = this.scene;
    const y = centerOf(food, garden.size).y < MIDDLE ? LAWN - SIGN_Y : SIGN_Y;
    if (title) this.layer.put('sign', MIDDLE, y);
    this.title
      .setText(title)
      .setY(y - 11)
      .setScale(Math.min(1, TITLE_WIDTH / (this.title.width || 1)));
    this.note.setText(note).setY(y + 15);
  }
}
