import { CursorView } from '../kit/stage/cursor-view';
import { View, type Frame } from '../kit/stage/view';
import { CREAM, INK, type BeachSprite, type Mood } from './art';
import { FIELD, SQUARES } from './layout';
import { linesOf, markAt, type Line, type Mark } from './rules';
import type { TicTacToeCue, TicTacToeScene } from './scene';
import type { BeachSound } from './sounds';

const MIDDLE = FIELD.width / 2;
const SIGN_Y = 42;
const WATERLINE = 114;
/** The wave that clears the board comes in over this many ticks, and goes out over as many. */
const WASH_TICKS = 24;

export class TicTacToeView extends View<TicTacToeScene, BeachSprite, BeachSound> {
  private readonly layer = this.stage.layer();
  private readonly cursor = new CursorView(this.scene.cursor, this.stage);
  private readonly status = this.stage.text(MIDDLE + 20, SIGN_Y - 2, '', { size: 26, color: INK });
  private readonly placedAt = new Map<number, number>();
  private rejectedTap = { square: -1, time: -Infinity };
  private roundResultAt = -Infinity;
  private washedAt = -Infinity;

  draw({ alpha, deltaMs, hover }: Frame<TicTacToeScene>): void {
    const { scene, stage, layer } = this;
    const { board, roundResult, cursor } = scene;
    const swell = stage.reducedMotion ? 0 : Math.sin(stage.time / 1100);
    layer.put('beach', MIDDLE, FIELD.height / 2);
    layer
      .put('surf', MIDDLE + swell * 14, WATERLINE)
      .setOrigin(0.5, 0)
      .setScale(1, 1.05 + swell * 0.15);

    const lines = roundResult && roundResult !== 'draw' ? linesOf(board, roundResult) : [];
    for (const line of lines) this.drawLine(line);
    SQUARES.forEach((_, square) => {
      const mark = markAt(board, square);
      if (mark) this.drawMark(mark, square, lines.flat().includes(square));
    });
    const hovered = cursor.cellAt(hover);
    if (
      hovered !== undefined &&
      !roundResult &&
      scene.ticksLocked === 0 &&
      !markAt(board, hovered)
    ) {
      const { x, y } = cursor.centerOf(hovered);
      layer.put(`${scene.turn}-blink`, x, y).setAlpha(0.35).setScale(0.85);
    }
    if (!roundResult) this.cursor.draw(layer, deltaMs);
    this.drawWash(alpha);
    this.drawSign();
  }

  react(cue: TicTacToeCue): void {
    const { stage, scene } = this;
    if (cue.type === 'roundResult') return this.celebrate(cue);
    stage.play(cue.type, cue.type === 'place' && cue.mark === 'O' ? 0.75 : 1);
    if (cue.type === 'wash') this.washedAt = stage.time;
    if (cue.type === 'refuse') this.rejectedTap = { square: cue.square, time: stage.time };
    if (cue.type !== 'place') return;
    const { x, y } = scene.cursor.centerOf(cue.square);
    this.placedAt.set(cue.square, stage.time);
    stage.burst('grain', x, y + 20, { count: 14, speed: 230, lifeMs: 420 });
  }

  private celebrate({ roundResult, points }: Extract<TicTacToeCue, { type: 'roundResult' }>): void {
    const { stage, scene } = this;
    this.roundResultAt = stage.time;
    if (points > 0) {
      stage.floatText(MIDDLE, 200, `+${points}`, { size: 44, color: CREAM, outline: INK });
    }
    if (roundResult === 'draw') return stage.play('draw');
    if (roundResult === 'O' && !scene.twoPlayers) return stage.play('lose');
    stage.play('win');
    for (const square of linesOf(scene.board, roundResult).flat()) {
      const { x, y } = scene.cursor.centerOf(square);
      stage.burst('spark', x, y, { speed: 280, lifeMs: 900 });
    }
  }

  private drawLine([first, , last]: Line): void {
    const [from, to] = [this.scene.cursor.centerOf(first), this.scene.cursor.centerOf(last)];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const overhang = 66;
    const length = Math.hypot(to.x - from.x, to.y - from.y) + overhang * 2;
    const drawn = 1 - (1 - this.stage.since(this.roundResultAt, 380)) ** 3;
    const image = this.layer.put(
      'line',
      from.x - Math.cos(angle) * overhang,
      from.y - Math.sin(angle) * overhang,
    );
    image
      .setOrigin(0, 0.5)
      .setRotation(angle)
      .setScale((length * drawn) / image.width, 1);
  }

  private moodOf(mark: Mark, offset: number): Mood {
    const { roundResult } = this.scene;
    if (roundResult && roundResult !== 'draw') return roundResult === mark ? 'glad' : 'sad';
    return roundResult || (this.stage.time + offset * 770) % 3400 > 3250 ? 'blink' : 'calm';
  }

  private drawMark(mark: Mark, square: number, inLine: boolean): void {
    const { stage, scene, rejectedTap } = this;
    const { x, y } = scene.cursor.centerOf(square);
    const motion = stage.reducedMotion ? 0 : 1;
    const landing = 1 - stage.since(this.placedAt.get(square) ?? -Infinity, 380);
    const bounce = Math.cos((1 - landing) * 9) * landing ** 2 * 0.4 * motion;
    const shaking = rejectedTap.square === square ? 1 - stage.since(rejectedTap.time, 300) : 0;
    const hop = inLine ? Math.abs(Math.sin(stage.time / 190 + square)) * 9 * motion : 0;
    const tilt = (((square * 5) % 7) - 3) * 0.025;
    this.layer
      .put(`${mark}-${landing > 0 ? 'glad' : this.moodOf(mark, square)}`, x, y - hop)
      .setScale(0.95 + bounce)
      .setRotation(tilt + Math.sin(shaking * 14) * shaking * 0.2)
      .setAlpha(scene.roundResult && scene.roundResult !== 'draw' && !inLine ? 0.6 : 1);
  }

  private drawWash(alpha: number): void {
    const { scene, stage } = this;
    const coming =
      scene.roundResult && !scene.result ? 1 - (scene.ticksLocked - alpha) / WASH_TICKS : 0;
    const reach = Math.max(coming, 1 - stage.since(this.washedAt, WASH_TICKS * 16));
    if (reach <= 0 || stage.reducedMotion) return;
    this.layer
      .put('wave', MIDDLE, WATERLINE)
      .setOrigin(0.5, 0)
      .setScale(1, Math.sin((reach * Math.PI) / 2) * 1.06);
  }

  private drawSign(): void {
    const { scene, stage, layer, status } = this;
    const shown = scene.result ? scene.leader() : (scene.roundResult ?? scene.turn);
    const thinking = scene.ticksLocked > 0 && !scene.roundResult && !stage.reducedMotion;
    layer.put('sign', MIDDLE, SIGN_Y);
    status.setText(scene.status);
    status.setScale(Math.min(1, 236 / (status.width || 1)));
    const iconX = status.x - status.displayWidth / 2 - 26;
    if (shown === 'draw') layer.put('level', iconX, SIGN_Y - 2).setScale(1.3);
    else {
      layer
        .put(`${shown}-${scene.roundResult ? 'glad' : 'calm'}`, iconX, SIGN_Y - 2)
        .setScale(0.37)
        .setRotation(thinking ? Math.sin(stage.time / 90) * 0.25 : 0);
    }
    if (scene.rounds === 1) return;
    for (let round = 0; round < scene.rounds; round++) {
      const [x, y] = [MIDDLE + (round - (scene.rounds - 1) / 2) * 40, 98];
      const roundResult = scene.roundResults[round];
      layer.put('pip', x, y).setAlpha(round > scene.roundResults.length ? 0.45 : 1);
      if (roundResult === 'draw') layer.put('level', x, y);
      else if (roundResult) layer.put(`${roundResult}-glad`, x, y).setScale(0.21);
    }
  }
}
