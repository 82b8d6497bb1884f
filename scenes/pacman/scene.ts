import { DIRECTIONS } from '../kit/contract/controls';
import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { LevelProgress } from '../kit/levels/progress';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { clockText, TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import type { Freeze, PacmanCue } from './cues';
import type { Ghost } from './ghost';
import { Ghosts } from './ghosts';
import { CELL, centerOf, FIELD } from './layout';
import levelSpec from './levels';
import { CELLS, indexOf, Maze, tileAt } from './maze';
import type { PacmanTuning } from './tuning';
import { Mouse, SUBCELLS } from './walker';

const NAMES = { chase: 'cat', ambush: 'bat', flank: 'flame', shy: 'toadstool' };

export class PacmanScene extends GameScene<PacmanTuning, PacmanCue> {
  readonly field = FIELD;
  override readonly levelProgress: LevelProgress = new LevelProgress(levelSpec, this.setup, this);
  maze = new Maze(this.levelProgress.current, this.tuning.tunnel);
  readonly hasGhosts = this.tuning.ghostCount > 0;
  /** The cells that still hold a dot or a lantern. */
  dots = new Set(this.maze.dots);
  mouse = new Mouse(this.maze.start, 'right');
  ghosts = new Ghosts(this.tuning.ghostCount, this.maze);
  lives = this.tuning.lives;
  /** How much longer the fruit stays. */
  fruitTicks = 0;
  freeze: Freeze | undefined;
  private hasExtraLife = false;

  get level(): number {
    return this.levelProgress.number;
  }

  /** The mouse's, in parts of a cell per tick. */
  get speed(): number {
    const pace = 1 + ((this.level - 1) * this.tuning.levelSpeedUp) / 100;
    return Math.ceil((SUBCELLS * pace) / ticksFromMs(this.tuning.stepInterval));
  }

  /** How long a lantern lasts on this level. */
  get lanternTicks(): number {
    const { frightTime, frightDrop } = this.tuning;
    return ticksFromMs(Math.max(0, frightTime - (this.level - 1) * frightDrop) * 1000);
  }

  isLantern(index: number): boolean {
    return this.hasGhosts && tileAt(this.maze.level, CELLS[index] ?? this.maze.start) === 'o';
  }

  snapshot(): unknown {
    const { mouse, ghosts, level, lives, fruitTicks, freeze } = this;
    const state = { mouse, dots: [...this.dots] };
    return this.hasGhosts ? { ...state, ghosts, level, lives, fruitTicks, freeze } : state;
  }

  override hud(): HudItem[] {
    const dots = { label: 'Dots left', value: this.dots.size };
    if (!this.hasGhosts) return [dots, { label: 'Time', value: clockText(this.tick) }];
    return [{ label: 'Level', value: this.level }, { label: 'Lives', value: this.lives }, dots];
  }

  override figures(): Figure[] {
    const speed = (this.speed * TICKS_PER_SECOND) / SUBCELLS;
    const lantern = this.lanternTicks / TICKS_PER_SECOND;
    const figures = [
      { label: 'Speed', value: speed, unit: 'cells/s' },
      { label: 'A turn may be late by', value: (this.tuning.lateTurn * 10) / speed, unit: 'ms' },
      { label: 'Maze with no step wasted', value: this.maze.dots.length / speed, unit: 's' },
    ];
    if (!this.hasGhosts) return figures;
    return [
      ...figures,
      { label: 'Ghost speed', value: (speed * this.tuning.ghostSpeed) / 100, unit: 'cells/s' },
      { label: 'A lantern lasts', value: lantern, unit: 's' },
      { label: 'Run on one lantern', value: lantern * speed, unit: 'cells' },
    ];
  }

  override hitBoxes(): Box[] {
    const side = this.tuning.catchDistance * CELL;
    return [this.mouse, ...this.ghosts.all].map(({ position }) => {
      const { x, y } = centerOf(position);
      return { x: x - side / 2, y: y - side / 2, width: side, height: side };
    });
  }

  protected override startsRun(input: TickInput): boolean {
    return DIRECTIONS.some((direction) => input.pressed(direction));
  }

  protected play(input: TickInput): void {
    const { mouse, ghosts, maze, speed, tuning } = this;
    const pressed = DIRECTIONS.find((direction) => direction === input.presses.at(-1));
    if (pressed) {
      mouse.wanted = pressed;
      this.cue({ type: 'steer' });
    }
    mouse.previous = mouse.position;
    for (const ghost of ghosts.all) ghost.previous = ghost.position;
    if (this.freeze) return this.waitOut(this.freeze);

    const wasMoving = mouse.moving;
    // A key that was held through a breather, or into a wall, still counts.
    if (!wasMoving) mouse.wanted ??= maze.exitsOf(mouse.from).find((way) => input.held(way));
    mouse.run(maze, speed, (SUBCELLS * tuning.lateTurn) / 100);
    if (wasMoving && !mouse.moving) this.cue({ type: 'bump' });
    this.eatFruit();
    this.eatDot();
    if (this.dots.size === 0) return this.clearLevel();
    if (!this.hasGhosts) return;
    ghosts.advance(maze, mouse, speed, tuning, this.luck);
    for (const ghost of ghosts.all) {
      if (ghost.state === 'eaten' || !ghost.touches(mouse, tuning.catchDistance)) continue;
      if (!ghost.frightened) return this.loseLife(ghost);
      this.eatGhost(ghost);
    }
  }

  private eatDot(): void {
    const index = indexOf(this.mouse.cell);
    if (!this.dots.delete(index)) return;
    this.countFeat('dots');
    if (this.isLantern(index)) {
      this.award('lantern', this.tuning.lanternScore);
      this.ghosts.frighten(this.lanternTicks);
    } else {
      this.award('dot', this.tuning.dotScore);
    }
    // Fruit appears when two thirds, and then one third, of the dots are left.
    const { dots, fruit } = this.maze;
    const isDue = [1, 2].some(
      (thirds) => Math.round((dots.length * thirds) / 3) === this.dots.size,
    );
    if (!isDue || !fruit || this.tuning.fruitTime === 0) return;
    this.fruitTicks = ticksFromMs(this.tuning.fruitTime * 1000);
    this.cue({ type: 'ripe' });
  }

  private eatFruit(): void {
    const { fruit } = this.maze;
    if (!fruit || this.fruitTicks === 0) return;
    this.fruitTicks--;
    if (indexOf(this.mouse.cell) !== indexOf(fruit)) return;
    this.fruitTicks = 0;
    this.countFeat('fruit');
    this.award('fruit', this.tuning.fruitScore * this.level);
  }

  private eatGhost(ghost: Ghost): void {
    ghost.state = 'eaten';
    ghost.frightened = false;
    this.award('eatGhost', this.tuning.ghostScore << this.ghosts.streak++);
    this.countFeat('ghosts');
    this.peakFeat('streak', this.ghosts.streak);
    this.freeze = { kind: 'eatGhost', ticksLeft: ticksFromMs(this.tuning.banishPause) };
  }

  private award(type: 'dot' | 'lantern' | 'fruit' | 'eatGhost', points: number): void {
    this.score += points;
    this.cue({ type, at: this.mouse.cell, points });
    if (!this.hasGhosts || this.hasExtraLife || this.score < this.tuning.extraLifeScore) return;
    this.hasExtraLife = true;
    this.lives++;
    this.cue({ type: 'extraLife' });
  }

  private loseLife({ role }: Ghost): void {
    this.freeze = { kind: 'caught', ticksLeft: ticksFromMs(this.tuning.breather), by: role };
    this.cue({ type: 'caught' });
    this.levelProgress.loseLife(centerOf(this.mouse.cell));
    if (--this.lives === 0) this.end({ outcome: 'loss', reason: `Caught by the ${NAMES[role]}` });
  }

  private clearLevel(): void {
    this.freeze = { kind: 'cleared', ticksLeft: ticksFromMs(this.tuning.breather) };
    this.countFeat('levels');
    this.cue({ type: 'cleared' });
    this.levelProgress.clear();
    if (this.levelProgress.isLast) this.end({ outcome: 'win', reason: 'Ate every dot' });
  }

  private waitOut(freeze: Freeze): void {
    if (--freeze.ticksLeft > 0) return;
    this.freeze = undefined;
    if (freeze.kind === 'ready' || freeze.kind === 'eatGhost') return;
    if (freeze.kind === 'cleared') {
      this.levelProgress.advance();
      this.maze = new Maze(this.levelProgress.current, this.tuning.tunnel);
      this.dots = new Set(this.maze.dots);
    }
    this.mouse = new Mouse(this.maze.start, 'right');
    this.ghosts = new Ghosts(this.tuning.ghostCount, this.maze);
    this.fruitTicks = 0;
    this.freeze = { kind: 'ready', ticksLeft: ticksFromMs(this.tuning.breather) };
    this.cue({ type: 'ready' });
  }
}
