import { lerp, STEPS, type Point } from '../kit/run/maths';
import { View } from '../kit/stage/view';
import { jellyName, type Face, type MergeSprite } from './art';
import { cellCenter, FIELD, SHELF_Y, TILE, TRAY } from './layout';
import { INK } from './numerals';
import { valueOfRank, type Path } from './rules';
import type { MergeCue, MergeScene, SlideCue } from './scene';
import type { MergeSound } from './sounds';
import { tileParts } from './tile';

const POP_MS = 200;
const GLAD_MS = 700;
const BUMP_MS = 160;
const CHEER_MS = 2600;
/** Smaller gains come too often to float over the tiles. */
const NOTABLE_POINTS = 32;
const SHELF_PLACES = 11;
const MIDDLE: Point = { x: TRAY.x + TRAY.side / 2, y: TRAY.y + TRAY.side / 2 };
const LETTERING = { size: 34, color: '#fff1d6' };

/** Only the latest move is ever animated: a new one cuts it short, so the picture never lags. */
interface Motion {
  readonly start: number;
  readonly paths: readonly Path[];
  readonly newCell?: number;
}

export class MergeView extends View<MergeScene, MergeSprite, MergeSound> {
  private readonly layer = this.stage.layer();
  private readonly ribbon = this.stage.image('ribbon', MIDDLE.x, 0);
  private readonly words = this.stage.text(MIDDLE.x, 0, '', LETTERING);
  private readonly tileScale = TRAY.side / this.scene.size / TILE;
  private motion: Motion = { start: -Infinity, paths: [] };
  private bump = { start: -Infinity, x: 0, y: 0 };
  private cheer = { start: -Infinity, rank: 0 };
  private stuckAt = -Infinity;

  draw(): void {
    const { stage, layer, motion } = this;
    layer.put('shop', FIELD.width / 2, FIELD.height / 2);
    layer.put('tray', MIDDLE.x, MIDDLE.y);
    this.drawShelf();
    const travelled = stage.since(motion.start, this.slideMs);
    if (travelled < 1) this.drawSliding(1 - (1 - travelled) ** 2);
    else this.drawResting();
    this.drawRibbon();
  }

  react(cue: MergeCue): void {
    const { stage } = this;
    if (cue.type === 'slide') return this.slide(cue);
    stage.play(cue.type === 'refused' ? 'blocked' : cue.type);
    if (cue.type === 'blocked') {
      this.bump = { start: stage.time, ...STEPS[cue.direction] };
    } else if (cue.type === 'undo') {
      const paths = cue.paths.map(({ from, to, rank }) => ({
        from: to,
        to: from,
        rank,
        joins: false,
      }));
      this.motion = { start: stage.time, paths };
      this.cheer = { start: -Infinity, rank: 0 };
    } else if (cue.type === 'refused') {
      stage.floatText(MIDDLE.x, SHELF_Y - 30, 'Nothing to undo', {
        ...LETTERING,
        size: 22,
        outline: INK,
      });
    } else if (cue.type === 'goal') {
      this.cheer = { start: stage.time, rank: cue.rank };
      const spray = { count: 45, speed: 720, gravity: 620, lifeMs: 1900, spread: 45 };
      stage.burst('confetti', 0, SHELF_Y, { ...spray, angle: -65 });
      stage.burst('confetti', FIELD.width, SHELF_Y, { ...spray, angle: -115 });
    } else {
      this.stuckAt = stage.time;
      stage.shake(4);
    }
  }

  private get slideMs(): number {
    return this.scene.tuning.slideTime;
  }

  private slide({ paths, newCell, points }: SlideCue): void {
    const { stage } = this;
    this.motion = { start: stage.time, paths, newCell };
    stage.play('slide');
    const [largest] = paths.filter(({ joins }) => joins).toSorted((a, b) => b.rank - a.rank);
    if (!largest) return;
    const { x, y } = cellCenter(largest.to, this.scene.size);
    stage.play('join', 0.9 + largest.rank * 0.11);
    stage.burst('sugar', x, y, { count: largest.rank * 2, speed: 260, gravity: 0 });
    if (points < NOTABLE_POINTS || this.scene.result) return;
    stage.floatText(x, y - 46 * this.tileScale, `+${points}`, {
      ...LETTERING,
      size: 22,
      outline: INK,
    });
  }

  private drawSliding(share: number): void {
    const { size } = this.scene;
    const stretch = this.stage.reducedMotion ? 0 : Math.sin(share * Math.PI) * 0.09;
    for (const path of this.motion.paths) {
      const [from, to] = [cellCenter(path.from, size), cellCenter(path.to, size)];
      const at = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
      const wide = (Number(from.x !== to.x) - Number(from.y !== to.y)) * stretch;
      this.drawTile(path.rank, at, 'calm', this.tileScale, wide);
    }
    this.drawNewTile();
  }

  /** It starts to grow half way through the slide, so that a quick player sees it sooner. */
  private drawNewTile(): void {
    const { newCell, start } = this.motion;
    const grown = this.stage.since(start + this.slideMs / 2, POP_MS / 2);
    if (newCell === undefined || grown === 0) return;
    const { cells, size } = this.scene;
    const scale = this.tileScale * Math.sin((grown * Math.PI) / 2);
    this.drawTile(cells[newCell] ?? 0, cellCenter(newCell, size), this.faceOf(newCell), scale);
  }

  private drawResting(): void {
    const { stage, motion, bump } = this;
    const pulse = (start: number, ms: number): number =>
      stage.reducedMotion ? 0 : Math.sin(stage.since(start, ms) * Math.PI);
    const push = pulse(bump.start, BUMP_MS);
    const landed = motion.start + this.slideMs;
    this.drawNewTile();
    this.scene.cells.forEach((rank, cell) => {
      if (rank === 0 || cell === motion.newCell) return;
      const joined = motion.paths.some(({ to, joins }) => joins && to === cell);
      const glad = joined && stage.since(landed, GLAD_MS) < 1 && !this.scene.result;
      const { x, y } = cellCenter(cell, this.scene.size);
      this.drawTile(
        rank,
        { x: x + bump.x * push * 6, y: y + bump.y * push * 6 },
        glad ? 'glad' : this.faceOf(cell),
        this.tileScale * (joined ? 1 + pulse(landed, POP_MS) * 0.16 : 1),
        (Math.abs(bump.y) - Math.abs(bump.x)) * push * 0.05,
      );
    });
  }

  private faceOf(cell: number): Face {
    const { result, cells } = this.scene;
    if (result) return result.outcome === 'win' ? 'glad' : 'dazed';
    if (this.stage.since(this.cheer.start, CHEER_MS) < 1) return 'glad';
    if (cells.indexOf(0) === cells.lastIndexOf(0)) return 'worried';
    return (this.stage.time + cell * 1370) % 5200 > 5060 ? 'blink' : 'calm';
  }

  /** `wide` squashes the jelly: above 0 it is wider and lower. */
  private drawTile(rank: number, at: Point, face: Face, scale: number, wide = 0): void {
    const [across, down] = [scale * (1 + wide), scale * (1 - wide)];
    const isOwn = this.stage.isOwn(jellyName(rank));
    for (const part of tileParts(rank, face, rank >= this.scene.tuning.goalDoublings, isOwn)) {
      this.layer
        .put(part.name, at.x + part.x * across, at.y + part.y * down)
        .setScale(part.scale * across, part.scale * down);
    }
  }

  /** One of each tile made so far, and an empty place for each still to come. */
  private drawShelf(): void {
    const { topRank, tuning } = this.scene;
    const last = Math.max(tuning.goalDoublings, topRank + 1);
    const places = Math.min(last, SHELF_PLACES);
    for (let place = 0; place < places; place++) {
      const rank = last - places + 1 + place;
      const at = { x: MIDDLE.x + (place - (places - 1) / 2) * 42, y: SHELF_Y - 17 };
      if (rank <= topRank) {
        this.drawTile(rank, at, rank === topRank ? 'glad' : 'blink', 0.35);
        continue;
      }
      this.layer.put('vacancy', at.x, at.y);
      if (rank === last) this.layer.put('crown', at.x, at.y).setScale(0.45);
    }
  }

  /** It hangs over the awning, so that it never hides a tile. */
  private drawRibbon(): void {
    const { stage, scene, cheer } = this;
    const age = stage.time - (scene.result ? this.stuckAt : cheer.start);
    const left = scene.result ? Infinity : CHEER_MS - age;
    const shown = Math.max(0, Math.min(1, age / 200, left / 200));
    const y = stage.reducedMotion ? 37 : lerp(-40, 37, Math.sin((shown * Math.PI) / 2));
    this.ribbon.setY(y).setScale(0.84).setAlpha(shown);
    this.words
      .setY(y - 4)
      .setScale(0.84)
      .setAlpha(shown);
    if (shown === 0) return;
    this.words.setText(scene.result ? 'No moves left' : `${valueOfRank(cheer.rank)}! Keep going`);
  }
}
