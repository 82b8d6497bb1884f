import type { Graphics } from '../kit/phaser/types';
import { STEPS, type Point } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import { putInRows } from '../kit/stage/rows';
import { drawDizzy } from '../kit/stage/scenery';
import { View, type Frame } from '../kit/stage/view';
import { FRUITS, type PacmanSprite } from './art';
import type { PacmanCue } from './cues';
import { INK } from './ghost-art';
import { drawGhost } from './ghost-view';
import { CELL, centerOf, FIELD, ROWS } from './layout';
import { CELLS, tileAt } from './maze';
import type { PacmanScene } from './scene';
import type { PacmanSound } from './sounds';
import { placesOf } from './walker-view';

const LETTERING = { size: 20, color: '#fff6e0', outline: INK };
/** When this few dots are left they glow, so that none is overlooked. */
const LAST_DOTS = 12;
const BANNER_Y = 11.5 * CELL;

function angleOf({ x, y }: Point): number {
  return Math.atan2(y, x);
}

export class PacmanView extends View<PacmanScene, PacmanSprite, PacmanSound> {
  private readonly layer = this.stage.layer();
  private readonly banner = this.stage.text(FIELD.width / 2, BANNER_Y, '', {
    ...LETTERING,
    size: 28,
  });
  private angle = angleOf(STEPS[this.scene.mouse.heading]);
  private bumpedAt = -Infinity;

  draw(frame: Frame<PacmanScene>): void {
    const { scene, stage, layer } = this;
    const alpha = scene.phase === 'running' ? frame.alpha : 1;
    layer.put('cellar', FIELD.width / 2, FIELD.height / 2);
    this.drawFood();
    if (scene.freeze?.kind !== 'cleared') {
      for (const ghost of scene.ghosts.all) drawGhost(ghost, alpha, scene, stage, layer);
    }
    this.drawMouse(alpha, frame.deltaMs);
    for (let row = 0; scene.tuning.tunnel && row < ROWS; row++) {
      if (tileAt(scene.maze.level, { x: 0, y: row }) !== 't') continue;
      const { y } = centerOf({ x: 0, y: row });
      layer.put('shade', 21, y + 1);
      layer.put('shade', FIELD.width - 21, y + 1).setRotation(Math.PI);
    }
    if (scene.hasGhosts) this.drawStatus();
    this.banner.setText(this.bannerText());
  }

  react(cue: PacmanCue): void {
    const { stage, scene } = this;
    const { x, y } = centerOf('at' in cue ? cue.at : scene.mouse.position);
    const rise = { dot: (scene.dots.size % 2) * 0.2, eatGhost: scene.ghosts.streak * 0.12 };
    stage.play(cue.type, 1 + (cue.type === 'dot' || cue.type === 'eatGhost' ? rise[cue.type] : 0));
    if (cue.type === 'dot') {
      stage.burst('dot', x, y, { count: 2, speed: 70, gravity: 0, lifeMs: 200 });
    } else if ('points' in cue) {
      stage.burst('star', x, y, { count: 12, gravity: 0 });
      stage.floatText(x, y - 16, `+${cue.points}`, LETTERING);
    } else if (cue.type === 'extraLife') {
      stage.floatText(FIELD.width / 2, FIELD.height - 40, 'Extra life!', LETTERING);
    } else if (cue.type === 'cleared') {
      stage.burst('star', x, y, { count: 40, speed: 320, gravity: 120, lifeMs: 1100 });
    } else if (cue.type === 'caught') {
      stage.shake(5);
    } else if (cue.type === 'bump') {
      this.bumpedAt = stage.time;
    }
  }

  /** A line from each hunting ghost to the cell that it aims at. */
  override drawGuides(pen: Graphics): void {
    const { ghosts, mouse, tuning } = this.scene;
    for (const ghost of ghosts.all) {
      if (ghost.state !== 'roaming' || ghost.frightened) continue;
      const from = centerOf(ghost.position);
      const { x, y } = centerOf(ghosts.targetOf(ghost, mouse, tuning));
      pen.lineStyle(2, parseInt(tuning[`${ghost.role}Color`].slice(1), 16));
      pen.lineBetween(from.x, from.y, x, y).strokeRect(x - CELL / 2, y - CELL / 2, CELL, CELL);
    }
  }

  private bannerText(): string {
    const { freeze, level } = this.scene;
    if (freeze?.kind === 'ready') return `Level ${level}: ready!`;
    return freeze?.kind === 'cleared' ? 'Not a crumb left!' : '';
  }

  private drawFood(): void {
    const { scene, stage, layer } = this;
    const pulse = stage.reducedMotion ? 0 : Math.sin(stage.time / 260);
    const crumbs: Point[] = [];
    for (const index of scene.dots) {
      const { x, y } = centerOf(CELLS[index] ?? scene.maze.start);
      if (scene.isLantern(index)) {
        layer.put('halo', x, y).setScale(0.75 + pulse * 0.08);
        layer.put('lantern', x, y).setRotation(pulse * 0.12);
        continue;
      }
      if (scene.dots.size <= LAST_DOTS) layer.put('halo', x, y).setScale(0.45 + pulse * 0.08);
      crumbs.push({ x, y });
    }
    putInRows(layer, 'dot', crumbs, CELL);
    if (!scene.maze.fruit || scene.fruitTicks === 0) return;
    const { x, y } = centerOf(scene.maze.fruit);
    const left = Math.min(1, scene.fruitTicks / ticksFromMs(scene.tuning.fruitTime * 1000));
    layer.put('halo', x, y).setScale(0.7);
    layer.put(FRUITS[(scene.level - 1) % FRUITS.length] ?? 'plum', x, y - 1 + pulse * 1.5);
    layer.put('bar', x, y + 17).setScale(left * 0.3, 0.6);
  }

  private mousePose(): PacmanSprite {
    const { mouse, freeze } = this.scene;
    if (freeze?.kind === 'caught') return 'dazed';
    if (freeze?.kind === 'cleared' || freeze?.kind === 'eatGhost') return 'glad';
    if (mouse.moving) return this.stage.time % 220 < 110 ? 'trot' : 'nibble';
    return this.stage.time % 2400 > 2240 ? 'blink' : 'sit';
  }

  private drawMouse(alpha: number, deltaMs: number): void {
    const { stage, layer } = this;
    const { mouse, ghosts, freeze } = this.scene;
    const turn = angleOf(STEPS[mouse.heading]) - this.angle;
    this.angle += Math.atan2(Math.sin(turn), Math.cos(turn)) * Math.min(1, deltaMs / 30);
    const squash = (1 - stage.since(this.bumpedAt, 160)) * 0.2;
    const pose = this.mousePose();
    // A variant's picture leans into its way, and is never upside down.
    const angle = stage.isOwn(pose) ? Math.cos(this.angle) * 0.2 : this.angle;
    for (const { x, y } of placesOf(mouse, alpha)) {
      const isLit = ghosts.frightTicks > 0;
      layer
        .put('halo', x, y)
        .setScale(isLit ? 1.5 : 1)
        .setAlpha(isLit ? 1 : 0.35);
      layer
        .put(pose, x, y)
        .setRotation(angle)
        .setScale(1 - squash, 1 + squash);
      if (pose === 'dazed') {
        drawDizzy(stage, layer, x, y - 16);
      } else if (mouse.wanted && freeze?.kind !== 'cleared') {
        const way = STEPS[mouse.wanted];
        layer.put('arrow', x + way.x * 25, y + way.y * 25).setRotation(angleOf(way));
      }
    }
  }

  /** The lives lie on the bottom wall, and a lantern burns down along the wall of the den. */
  private drawStatus(): void {
    const { scene, layer } = this;
    const middle = FIELD.width / 2;
    const y = FIELD.height - CELL / 2;
    layer.put('plaque', middle, y);
    for (let life = 0; life < scene.lives; life++) {
      const x = middle + (life - (scene.lives - 1) / 2) * 23;
      layer
        .put('sit', x, y)
        .setScale(0.52)
        .setRotation(this.stage.isOwn('sit') ? 0 : Math.PI / 2);
    }
    if (scene.ghosts.frightTicks === 0) return;
    const left = Math.min(1, scene.ghosts.frightTicks / scene.lanternTicks);
    const den = centerOf(scene.maze.den);
    layer.put('plaque', den.x, den.y + CELL - 1).setScale(0.8, 0.55);
    layer.put('bar', den.x, den.y + CELL - 1).setScale(left, 1);
  }
}
