import type { Layer, Text } from '../kit/stage/layer';
import type { Stage } from '../kit/stage/stage';
import { CREAM, GOLD, type TetrisSprite } from './art';
import { centredShape, FLOOR, HEADING, HOLD_PANEL, LEVEL_PANEL, NEXT_PANEL, SLOT } from './layout';
import type { Pose } from './owl';
import type { Kind } from './pieces';
import type { TetrisScene } from './scene';
import type { Award } from './scoring';

const LEFT = HOLD_PANEL.x + HOLD_PANEL.width / 2;
const RIGHT = NEXT_PANEL.x + HOLD_PANEL.width / 2;
const SMALL_CELL = 19;
const CLEAR_NAME_MS = 1800;
const CHEER_MS = 900;
const CLEAR_NAMES = ['', 'Single', 'Double', 'Triple', 'Quad!'];
const SPIN_NAMES = { none: '', mini: 'Mini\nT-spin', full: 'T-spin' };
export const OUTLINE = '#0d1330';

/** Everything beside the well: the held and coming pieces, the level, the last clear and the owl. */
export class SidePanels {
  private readonly layer: Layer<TetrisSprite>;
  private readonly level: Text;
  private readonly clearName: Text;
  private readonly bonuses: Text;
  private namedAt = -Infinity;
  private cheeredAt = -Infinity;
  private queueMovedAt = -Infinity;

  constructor(
    private readonly scene: TetrisScene,
    private readonly stage: Stage<TetrisSprite>,
  ) {
    const heading = { size: 19, color: CREAM };
    this.layer = stage.layer();
    stage.text(LEFT, HOLD_PANEL.y + 18, 'Hold', heading);
    stage.text(RIGHT, NEXT_PANEL.y + 18, 'Next', heading);
    stage.text(RIGHT, LEVEL_PANEL.y + 18, scene.isSprint ? 'To go' : 'Level', heading);
    this.level = stage.text(RIGHT, LEVEL_PANEL.y + 49, '', { size: 34, color: GOLD });
    this.clearName = stage.text(LEFT, 225, '', { size: 24, color: GOLD, outline: OUTLINE });
    this.bonuses = stage
      .text(LEFT, 290, '', { size: 17, color: CREAM, outline: OUTLINE })
      .setOrigin(0.5, 0);
  }

  showLock({ lines, spin, backToBack, points }: Award): void {
    this.queueMovedAt = this.stage.time;
    if (lines === 0 && spin === 'none') return;
    const words = [
      SPIN_NAMES[spin],
      CLEAR_NAMES[lines],
      backToBack && !this.scene.isSprint && `×${this.scene.tuning.backToBack}`,
    ];
    this.clearName.setText(words.filter(Boolean).join('\n'));
    this.namedAt = this.stage.time;
    if (points > 0) this.cheeredAt = this.stage.time;
  }

  draw(inDanger: boolean): void {
    const { scene, stage, layer } = this;
    const { queue, held, canHold, tuning, scoring, isSprint, lines } = scene;
    if (held) this.drawPiece(held, LEFT, HOLD_PANEL.y + HEADING + SLOT / 2, !canHold);
    const rising = stage.reducedMotion ? 0 : (1 - stage.since(this.queueMovedAt, 110)) ** 2;
    queue.slice(0, tuning.nextCount).forEach((kind, place) => {
      this.drawPiece(
        kind,
        RIGHT,
        NEXT_PANEL.y + HEADING + (place + 0.5 + rising * 0.2) * SLOT,
        false,
      );
    });

    const progress = isSprint
      ? scene.score / tuning.lineGoal
      : (lines % tuning.linesPerLevel) / tuning.linesPerLevel;
    layer.put('meter', RIGHT, LEVEL_PANEL.y + 76).setAlpha(0.22);
    layer
      .put('meter', RIGHT - 35, LEVEL_PANEL.y + 76)
      .setOrigin(0, 0.5)
      .setScale(progress, 1);
    this.level.setText(String(isSprint ? tuning.lineGoal - scene.score : scene.level));

    const pop = stage.reducedMotion ? 0 : 1 - stage.since(this.namedAt, 160);
    this.clearName
      .setScale(1 + pop * 0.25)
      .setAlpha(1 - stage.since(this.namedAt + CLEAR_NAME_MS, 300));
    const running = [
      scoring.wasHard && !isSprint && 'Back-to-\nback ready',
      scoring.clears > 1 && `Combo ${scoring.clears - 1}`,
    ];
    this.bonuses.setText(running.filter(Boolean).join('\n\n'));

    const hop = stage.reducedMotion ? 0 : Math.sin(stage.since(this.cheeredAt, 380) * Math.PI);
    layer.put(this.pose(inDanger), LEFT, FLOOR - 49 - hop * 18).setScale(0.9);
  }

  private pose(inDanger: boolean): Pose {
    const { result } = this.scene;
    if (result) return result.outcome === 'loss' ? 'dazed' : 'cheering';
    if (this.stage.since(this.cheeredAt, CHEER_MS) < 1) return 'cheering';
    if (inDanger) return 'worried';
    return this.stage.time % 3400 > 3250 ? 'blinking' : 'watching';
  }

  /** A held piece that cannot be used yet turns to stone. */
  private drawPiece(kind: Kind, x: number, y: number, isUsedUp: boolean): void {
    for (const cell of centredShape(kind)) {
      this.layer
        .put(isUsedUp ? 'stone' : `tile${kind}`, x + cell.x * SMALL_CELL, y + cell.y * SMALL_CELL)
        .setScale(SMALL_CELL / this.scene.grid.cell);
    }
  }
}
