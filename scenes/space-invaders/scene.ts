import type { Figure, HudItem } from '../kit/contract/run';
import { steer } from '../kit/input/steer';
import type { TickInput } from '../kit/input/tick-input';
import { resize, type Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import { middleOf, type Box, type Point } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import { invaderFigures } from './figures';
import { Fleet } from './fleet';
import { formationOf, type Alien, type Rank } from './formation';
import {
  BULLET,
  fleetSpan,
  GROUND,
  landingLine,
  overlap,
  pathOf,
  SHIP_CORE,
  SHIP_HEIGHT,
} from './layout';
import { EnemyFire } from './enemy-fire';
import { Shields } from './shields';
import type { InvadersTuning } from './tuning';

export type InvadersCue =
  | { readonly type: 'fire' | 'drop' | 'saucer' | 'hit' | 'wave' | 'landed' | 'win' }
  | { readonly type: 'bomb'; readonly alien: Alien }
  | { readonly type: 'chip' | 'thud'; readonly at: Point }
  | { readonly type: 'kill'; readonly at: Point; readonly points: number; readonly rank: Rank }
  | { readonly type: 'saucerHit'; readonly at: Point; readonly points: number };

/** Destroys the shots that have hit something, and returns the rest. */
function removeHits(shots: readonly Body[], hasHit: (path: Box) => boolean): Body[] {
  for (const shot of shots) if (hasHit(pathOf(shot))) shot.destroy();
  return shots.filter((shot) => shot.enable);
}

export class InvadersScene extends GameScene<InvadersTuning, InvadersCue> {
  readonly field = { x: 0, y: 0, width: this.tuning.fieldWidth, height: this.tuning.fieldHeight };
  readonly shields = new Shields();
  ship!: Body;
  fleet!: Fleet;
  enemyFire!: EnemyFire;
  bullets: Body[] = [];
  lives = this.tuning.lives;
  wave = 1;
  /** Ticks until the gun can fire again. */
  reload = 0;
  /** The fleet stands still while a wave arrives or the ship is replaced. */
  freeze: { readonly cause: 'wave' | 'hit'; readonly length: number; left: number } | undefined;
  /** A press made while reloading fires as soon as it can. */
  private shotWanted = false;
  private hitsInARow = 0;

  /** Without waves, clearing the first fleet wins. */
  get hasWaves(): boolean {
    return this.tuning.waveDelay > 0;
  }

  /** No new fleet arrives on a level that has no goal, or that asks for no more waves than this. */
  get isLastWave(): boolean {
    if (!this.hasWaves || !this.loneLevel) return !this.hasWaves;
    const { goal = { waves: 1 }, stars = [] } = this.loneLevel;
    return 'waves' in goal && [goal, ...stars].every(({ waves = 0 }) => waves <= this.wave);
  }

  /** How much faster this wave is than the first. */
  get pace(): number {
    return 1 + ((this.wave - 1) * this.tuning.waveGain) / 100;
  }

  get shipCore(): Box {
    const { center, y, width, height } = this.ship;
    return { x: center.x - (width * SHIP_CORE) / 2, y, width: width * SHIP_CORE, height };
  }

  snapshot(): unknown {
    const { fleet, enemyFire, lives, wave, reload, freeze } = this;
    const { body, direction, drops } = fleet;
    return {
      ship: middleOf(this.ship),
      fleet: { x: body.x, y: body.y, direction, drops },
      aliens: fleet.aliens.map(({ row, column }) => [row, column]),
      bullets: this.bullets.map(middleOf),
      bombs: enemyFire.bombs.map(middleOf),
      saucer: enemyFire.saucer && middleOf(enemyFire.saucer.body),
      shieldCells: this.shields.cells.length,
      lives,
      wave,
      reload,
      freeze,
    };
  }

  override hud(): HudItem[] {
    if (!this.hasWaves) return [{ label: 'Aliens', value: this.fleet.aliens.length }];
    return [
      { label: 'Wave', value: this.wave },
      { label: 'Lives', value: this.lives },
    ];
  }

  override figures(): Figure[] {
    return invaderFigures(this.tuning);
  }

  override hitBoxes(): Box[] {
    const { fleet, enemyFire } = this;
    const saucer = enemyFire.saucer ? [enemyFire.saucer.body] : [];
    return [
      this.shipCore,
      ...this.bullets,
      ...enemyFire.bombs,
      ...saucer,
      ...this.shields.cells,
      ...fleet.aliens.map((alien) => fleet.boxOf(alien)),
    ];
  }

  protected override setUp(): void {
    const { tuning, course, luck } = this;
    this.ship = this.addBody(
      tuning.fieldWidth / 2,
      landingLine(tuning) + SHIP_HEIGHT / 2,
      tuning.shipWidth,
      SHIP_HEIGHT,
    );
    this.fleet = new Fleet(
      this.addBody(0, 0, fleetSpan(tuning.columns, tuning), fleetSpan(tuning.rows, tuning)),
    );
    this.enemyFire = new EnemyFire({
      fleet: this.fleet,
      course,
      luck,
      addBody: this.addBody.bind(this),
    });
    this.fleet.reset(formationOf(tuning, this.loneLevel));
    this.shields.build(tuning);
  }

  protected play(input: TickInput): void {
    const { tuning, ship, fleet, enemyFire } = this;
    if (this.freeze && --this.freeze.left <= 0) this.freeze = undefined;
    this.moveShip(input);
    fleet.body.velocity.x = this.freeze ? 0 : fleet.direction * fleet.speed(tuning) * this.pace;
    if (tuning.saucerInterval > 0 && enemyFire.flySaucer(tuning)) this.cue({ type: 'saucer' });
    if (this.freeze) return;
    this.shoot(input);
    const alien = tuning.bombInterval > 0 && enemyFire.bomb(tuning, this.pace, ship.center.x);
    if (alien) this.cue({ type: 'bomb', alien });
  }

  protected override afterPhysics(): void {
    const { tuning, fleet, enemyFire } = this;
    if (!this.freeze && fleet.turnAtEdge(tuning)) this.cue({ type: 'drop' });
    this.bullets = removeHits(this.bullets, (path) => this.resolveBullet(path));
    if (fleet.aliens.length === 0) return this.clearWave();
    if (fleet.bottom >= landingLine(tuning)) {
      this.cue({ type: 'landed' });
      return this.end({ outcome: 'loss', reason: 'The aliens landed' });
    }
    for (const alien of fleet.front) this.shields.erase(fleet.boxOf(alien));
    if (enemyFire.bombs.some((bomb) => overlap(pathOf(bomb), this.shipCore)))
      return this.loseLife();
    enemyFire.bombs = removeHits(enemyFire.bombs, (path) => this.resolveBomb(path));
  }

  private moveShip(input: TickInput): void {
    const { ship, tuning } = this;
    resize(ship, tuning.shipWidth, SHIP_HEIGHT);
    const min = ship.width / 2;
    const steering = {
      axis: 'x',
      less: 'left',
      more: 'right',
      keySpeed: tuning.shipKeySpeed,
      dragSpeed: tuning.shipDragSpeed,
      min,
      max: tuning.fieldWidth - min,
    };
    ship.velocity.x = this.freeze?.cause === 'hit' ? 0 : steer(input, ship.center.x, steering);
  }

  private shoot(input: TickInput): void {
    const { ship, tuning } = this;
    this.reload = Math.max(0, this.reload - 1);
    this.shotWanted ||= input.pressed('fire');
    if (this.reload === 0 && (this.shotWanted || input.held('fire'))) {
      this.bullets.push(
        this.addBody(ship.center.x + ship.velocity.x, ship.y, BULLET.width, BULLET.height),
      );
      this.reload = tuning.fireCooldown;
      this.shotWanted = false;
      this.cue({ type: 'fire' });
    }
    for (const bullet of this.bullets) bullet.velocity.y = -tuning.bulletSpeed;
  }

  private resolveBullet(path: Box): boolean {
    const { fleet, enemyFire, tuning } = this;
    const alien = fleet.hitBy(path);
    if (alien?.armour) {
      alien.armour--;
      this.cue({ type: 'chip', at: middleOf(fleet.boxOf(alien)) });
      return true;
    }
    if (alien) {
      const points = tuning.alienScore + alien.rank * tuning.rankBonus;
      this.cue({ type: 'kill', at: middleOf(fleet.boxOf(alien)), points, rank: alien.rank });
      fleet.remove(alien);
      if (alien.rank === 2) this.countFeat('jellies');
      return this.reward('aliens', points);
    }
    if (enemyFire.saucer && overlap(path, enemyFire.saucer.body)) {
      const points = enemyFire.saucer.multiplier * tuning.saucerScore;
      this.cue({ type: 'saucerHit', at: middleOf(enemyFire.saucer.body), points });
      enemyFire.removeSaucer();
      return this.reward('saucers', points);
    }
    const missed = path.y + path.height < 0 || this.chipShield(path, 'up');
    if (missed) this.hitsInARow = 0;
    return missed;
  }

  private reward(feat: string, points: number): true {
    this.score += points;
    this.countFeat(feat);
    this.peakFeat('streak', ++this.hitsInARow);
    return true;
  }

  private resolveBomb(path: Box): boolean {
    const ground = this.tuning.fieldHeight - GROUND;
    if (path.y + path.height < ground) return this.chipShield(path, 'down');
    this.cue({ type: 'thud', at: { x: middleOf(path).x, y: ground } });
    return true;
  }

  private chipShield(path: Box, way: 'up' | 'down'): boolean {
    const cell = this.shields.absorb(path, way, this.tuning.craterSize);
    if (cell) this.cue({ type: 'chip', at: middleOf(cell) });
    return cell !== undefined;
  }

  private loseLife(): void {
    this.cue({ type: 'hit' });
    this.startFreeze('hit', this.tuning.respawnDelay);
    if (--this.lives === 0) this.end({ outcome: 'loss', reason: 'Out of ships' });
  }

  private clearWave(): void {
    this.countFeat('waves');
    if (this.isLastWave) {
      this.cue({ type: 'win' });
      return this.end({ outcome: 'win', reason: 'Cleared the sky' });
    }
    this.wave++;
    this.fleet.reset(formationOf(this.tuning, this.loneLevel));
    this.shields.build(this.tuning);
    this.startFreeze('wave', this.tuning.waveDelay);
    this.cue({ type: 'wave' });
  }

  private startFreeze(cause: 'wave' | 'hit', ms: number): void {
    this.freeze = { cause, length: ticksFromMs(ms), left: ticksFromMs(ms) };
    this.enemyFire.clearBombs();
    for (const bullet of this.bullets.splice(0)) bullet.destroy();
  }
}
