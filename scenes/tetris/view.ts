import type { Ending } from '../kit/contract/run';
import { lerp } from '../kit/run/maths';
import type { Image } from '../kit/stage/layer';
import { View, type Frame } from '../kit/stage/view';
import { CREAM, GOLD, type TetrisSprite } from './art';
import type { FallingPiece } from './falling-piece';
import { cellCenter, FIELD } from './layout';
import { cellsOf, shapeOf, boxSizeOf, type Kind, type Piece } from './pieces';
import type { LockCue, TetrisCue, TetrisScene } from './scene';
import { OUTLINE, SidePanels } from './side-panels-view';
import type { TetrisSound } from './sounds';
import { EMPTY, type ClearedRow } from './well';

/** The drawn piece catches up this quickly: smooth, yet never a column behind. */
const GLIDE_MS = 16;
const CLEAR_MS = 110;
const COLLAPSE_MS = 110;
const GLEAM_MS = 180;
const GREY_OUT_MS = 700;
/** The owl worries when this few rows are left under the line. */
const DANGER_ROWS = 5;
const MIDDLE = FIELD.width / 2;

export class TetrisView extends View<TetrisScene, TetrisSprite, TetrisSound> {
  private readonly layer = this.stage.layer();
  private readonly panels = new SidePanels(this.scene, this.stage);
  private readonly endReason = this.stage.text(MIDDLE, FIELD.height / 2, '', {
    size: 25,
    color: CREAM,
  });
  /** Where the falling piece is drawn, and how many quarter turns it still has to show. */
  private shown: { of?: FallingPiece; x: number; y: number; turn: number } = {
    x: 0,
    y: 0,
    turn: 0,
  };
  private clearing: { at: number; rows: readonly ClearedRow[] } = { at: -Infinity, rows: [] };
  private locked: { at: number; piece: Piece } | undefined;
  private dropped: { at: number; piece: Piece; rows: number } | undefined;
  private endedAt = -Infinity;

  draw({ deltaMs }: Frame<TetrisScene>): void {
    const { layer, scene } = this;
    const inDanger = scene.well.rows.length > scene.tuning.rows - DANGER_ROWS;
    layer.put('site', MIDDLE, FIELD.height / 2);
    if (inDanger) layer.put('alarm', MIDDLE, scene.grid.top).setOrigin(0.5, 0);
    this.drawDropTrail();
    this.drawStack();
    this.drawClearing();
    if (scene.result) this.drawEnd(scene.result);
    else this.drawFalling(deltaMs);
    this.panels.draw(inDanger);
  }

  react(cue: TetrisCue): void {
    const { stage } = this;
    stage.play(cue.type);
    if (cue.type === 'rotate') {
      this.shown.turn -= cue.turn;
    } else if (cue.type === 'drop') {
      this.dropped = { ...cue, at: stage.time };
      stage.shake(1.5, 90);
    } else if (cue.type === 'lock') {
      this.showLock(cue);
    } else if (cue.type === 'level') {
      this.showMessage(`Level ${this.scene.level}`, 170);
    } else if (cue.type === 'topOut') {
      this.endedAt = stage.time;
      stage.shake(6, 350);
    } else if (cue.type === 'finish') {
      this.endedAt = stage.time;
      stage.burst('star', MIDDLE, FIELD.height / 2, { count: 30, speed: 320 });
    }
  }

  private put(name: TetrisSprite, column: number, row: number): Image {
    const { x, y } = cellCenter(this.scene.grid, column, row);
    return this.layer.put(name, x, y);
  }

  private showMessage(words: string, y: number): void {
    this.stage.floatText(MIDDLE, y, words, { size: 38, color: GOLD, outline: OUTLINE });
    this.stage.burst('star', MIDDLE, y, { count: 16, speed: 240, gravity: 0 });
  }

  private showLock({ piece, cleared, award }: LockCue): void {
    const { stage, scene } = this;
    const isHard = award.lines === 4 || award.spin !== 'none';
    this.panels.showLock(award);
    this.clearing = { at: stage.time, rows: cleared };
    this.locked = cleared.length > 0 ? undefined : { at: stage.time, piece };
    if (cleared.length === 0 && !isHard) return;

    stage.play(isHard ? 'flourish' : 'clear', 1 + Math.min(award.combo, 10) * 0.06);
    const middle = cellCenter(scene.grid, piece.x + 1, piece.y + 1);
    stage.floatText(middle.x, middle.y - 20, `+${scene.isSprint ? award.lines : award.points}`, {
      size: 24,
      color: CREAM,
      outline: OUTLINE,
    });
    if (isHard) {
      stage.shake(4);
      stage.burst('star', middle.x, middle.y, { count: 14, speed: 220 });
    }
    if (award.allClear) this.showMessage('All clear!', 330);
    for (const { y: row, tiles } of cleared) {
      for (let column = 0; column < tiles.length; column++) {
        const { x, y } = cellCenter(scene.grid, column, row);
        stage.burst(`shard${tiles[column] as Kind}`, x, y, { count: 2, speed: 200, gravity: 700 });
      }
    }
  }

  /** The rules have already removed the cleared rows; the rows above are seen to drop after them. */
  private drawStack(): void {
    const { stage, scene, clearing, locked } = this;
    const hanging = 1 - stage.since(clearing.at + CLEAR_MS, COLLAPSE_MS) ** 2;
    const stoneRows =
      scene.result?.outcome === 'loss'
        ? stage.since(this.endedAt, GREY_OUT_MS) * scene.well.rows.length
        : 0;
    scene.well.rows.forEach((tiles, row) => {
      const before = clearing.rows.reduce((at, { y }) => (y <= at ? at + 1 : at), row);
      for (let column = 0; column < tiles.length; column++) {
        if (tiles[column] === EMPTY) continue;
        const name = row < stoneRows ? 'stone' : (`tile${tiles[column] as Kind}` as const);
        this.put(name, column, lerp(row, before, hanging));
      }
    });
    const gleam = locked ? 1 - stage.since(locked.at, GLEAM_MS) : 0;
    if (!locked || gleam === 0) return;
    for (const { x, y } of cellsOf(locked.piece)) this.put('gleam', x, y).setAlpha(gleam * 0.4);
  }

  private drawClearing(): void {
    const gone = this.stage.since(this.clearing.at, CLEAR_MS + COLLAPSE_MS / 2);
    if (gone === 1) return;
    for (const { y, tiles } of this.clearing.rows) {
      for (let x = 0; x < tiles.length; x++) {
        this.put(`tile${tiles[x] as Kind}`, x, y).setScale(1 - gone * gone);
        this.put('gleam', x, y)
          .setScale(1 - gone * gone)
          .setAlpha(0.5);
      }
    }
  }

  private drawDropTrail(): void {
    const { dropped, stage } = this;
    const left = dropped && !stage.reducedMotion ? 1 - stage.since(dropped.at, GLEAM_MS) : 0;
    if (!dropped || left === 0) return;
    const cells = cellsOf(dropped.piece);
    for (const { x, y } of cells) {
      if (cells.some((other) => other.x === x && other.y > y)) continue;
      this.put('streak', x, y)
        .setOrigin(0.5, 1)
        .setScale(1, dropped.rows * left)
        .setAlpha(left);
    }
  }

  private drawFalling(deltaMs: number): void {
    const { falling, well, lockTicks } = this.scene;
    const { piece } = falling;
    if (this.shown.of !== falling || this.stage.reducedMotion) {
      this.shown = { of: falling, x: piece.x, y: piece.y, turn: 0 };
    }
    const { shown } = this;
    const behind = Math.exp(-deltaMs / GLIDE_MS);
    shown.x = lerp(piece.x, shown.x, behind);
    shown.y = lerp(piece.y, shown.y, behind);
    shown.turn *= behind;

    const room = well.dropDistance(piece);
    for (const { x, y } of cellsOf(piece)) this.put(`ghost${piece.kind}`, x, y - room);
    const pivot = (boxSizeOf(piece.kind) - 1) / 2;
    const angle = (shown.turn * Math.PI) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    // It pales as the lock delay runs out.
    const setting = Math.min(1, falling.restTicks / lockTicks);
    for (const cell of shapeOf(piece.kind, piece.facing)) {
      const [across, up] = [cell.x - pivot, cell.y - pivot];
      const x = shown.x + pivot + across * cos + up * sin;
      const y = shown.y + pivot + up * cos - across * sin;
      this.put(`tile${piece.kind}`, x, y).setRotation(angle);
      if (setting > 0)
        this.put('gleam', x, y)
          .setRotation(angle)
          .setAlpha(setting * 0.4);
    }
  }

  /** Says why the run ended, and marks the piece that did not fit. */
  private drawEnd({ outcome, reason }: Ending): void {
    const shown = this.stage.since(this.endedAt, 200);
    if (outcome === 'loss')
      for (const { x, y } of cellsOf(this.scene.falling.piece)) this.put('fault', x, y);
    this.layer
      .put('banner', MIDDLE, FIELD.height / 2)
      .setAlpha(shown)
      .setScale(0.88);
    this.endReason.setText(reason).setAlpha(shown).setScale(0.88);
  }
}
