import { DIRECTIONS } from '../kit/contract/controls';
import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { clockText, TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import type { Freeze, PacmanCue } from './cues';
import type { Ghost } from './ghost';
import { Ghosts } from './ghosts';
import { CELL, centerOf, FIELD, FRUIT_CELL, START } from './layout';
import { CELLS, indexOf, SHUT_MAZE, tileAt, TUNNEL_MAZE } from './maze';
import type { PacmanTuning } from './tuning';
import { Mouse, SUBCELLS } from './walker';

const ALL_DOTS = CELLS.filter((cell) => '.o'.includes(tileAt(cell))).map(indexOf);
/** Fruit appears when two thirds, and then one third, of the dots are left. */
const FRUIT_AT = [1, 2].map((thirds) => Math.round((ALL_DOTS.length * thirds) / 3));
const NAMES = { chase: 'cat', ambush: 'bat', flank: 'flame', shy: 'toadstool' };

export class PacmanScene extends GameScene<PacmanTuning, PacmanCue> {
  readonly field = FIELD;
  readonly maze = this.tuning.tunnel ? TUNNEL_MAZE : SHUT_MAZE;
  readonly isDeluxe = this.tuning.ghostCount > 0;
  /** The cells that still hold a dot or a lantern. */
  dots = new Set(ALL_DOTS);
  mouse = new Mouse(START, 'right');
  ghosts = new Ghosts(this.tuning.ghostCount);
  level = 1;
  lives = this.tuning.lives;
  /** How much longer the fruit stays. */
  fruitTicks = 0;
  freeze: Freeze | undefined;
  private hasExtraLife = false;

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
    return this.isDeluxe && tileAt(CELLS[index] ?? START) === 'o';
  }

  snapshot(): unknown {
    const { mouse, ghosts, level, lives, fruitTicks, freeze } = this;
    const state = { mouse, dots: [...this.dots] };
    return this.isDeluxe ? { ...state, ghosts, level, lives, fruitTicks, freeze } : state;
  }

  override hud(): HudItem[] {
    const dots = { label: 'Dots left', value: this.dots.size };
    if (!this.isDeluxe) return [dots, { label: 'Time', value: clockText(this.tick) }];
    return [{ label: 'Level', value: this.level }, { label: 'Lives', value: this.lives }, dots];
  }

  override figures(): Figure[] {
    const speed = (this.speed * TICKS_PER_SECOND) / SUBCELLS;
    const lantern = this.lanternTicks / TICKS_PER_SECOND;
    const figures = [
      { label: 'Speed', value: speed, unit: 'cells/s' },
      { label: 'A turn may be late by', value: (this.tuning.lateTurn * 10) / speed, unit: 'ms' },
      { label: 'Maze with no step wasted', value: ALL_DOTS.length / speed, unit: 's' },
    ];
    if (!this.isDeluxe) return figures;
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
    if (!this.isDeluxe) return;
    ghosts.advance(maze, mouse, speed, tuning, this.luck);
    for (const ghost of ghosts.all) {
      if (ghost.state === 'banished' || !ghost.touches(mouse, tuning.catchDistance)) continue;
      if (!ghost.frightened) return this.loseLife(ghost);
      this.banish(ghost);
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
    if (this.tuning.fruitTime === 0 || !FRUIT_AT.includes(this.dots.size)) return;
    this.fruitTicks = ticksFromMs(this.tuning.fruitTime * 1000);
    this.cue({ type: 'ripe' });
  }

  private eatFruit(): void {
    if (this.fruitTicks === 0) return;
    this.fruitTicks--;
    if (indexOf(this.mouse.cell) !== indexOf(FRUIT_CELL)) return;
    this.fruitTicks = 0;
    this.countFeat('fruit');
    this.award('fruit', this.tuning.fruitScore * this.level);
  }

  private banish(ghost: Ghost): void {
    ghost.state = 'banished';
    ghost.frightened = false;
    this.award('banish', this.tuning.ghostScore << this.ghosts.streak++);
    this.countFeat('ghosts');
    this.peakFeat('streak', this.ghosts.streak);
    this.freeze = { kind: 'banish', ticksLeft: ticksFromMs(this.tuning.banishPause) };
  }

  private award(type: 'dot' | 'lantern' | 'fruit' | 'banish', points: number): void {
    this.score += points;
    this.cue({ type, at: this.mouse.cell, points });
    if (!this.isDeluxe || this.hasExtraLife || this.score < this.tuning.extraLifeScore) return;
    this.hasExtraLife = true;
    this.lives++;
    this.cue({ type: 'extraLife' });
  }

  private loseLife({ role }: Ghost): void {
    this.freeze = { kind: 'caught', ticksLeft: ticksFromMs(this.tuning.breather), by: role };
    this.cue({ type: 'caught' });
    if (--this.lives === 0) this.end({ outcome: 'loss', reason: `Caught by the ${NAMES[role]}` });
  }

  private clearLevel(): void {
    this.freeze = { kind: 'cleared', ticksLeft: ticksFromMs(this.tuning.breather) };
    this.countFeat('levels');
    this.cue({ type: 'cleared' });
    if (this.level >= this.tuning.levelCount) this.end({ outcome: 'win', reason: 'Ate every dot' });
  }

  private waitOut(freeze: Freeze): void {
    if (--freeze.ticksLeft > 0) return;
    this.freeze = undefined;
    if (freeze.kind === 'ready' || freeze.kind === 'banish') return;
    if (freeze.kind === 'cleared') {
      this.level++;
      this.dots = new Set(ALL_DOTS);
    }
    this.mouse = new Mouse(START, 'right');
    this.ghosts = new Ghosts(this.tuning.ghostCount);
    this.fruitTicks = 0;
    this.freeze = { kind: 'ready', ticksLeft: ticksFromMs(this.tuning.breather) };
    this.cue({ type: 'ready' });
  }
}
