import type { Figure, HudItem } from '../kit/contract/run';
import { steer } from '../kit/input/steer';
import type { TickInput } from '../kit/input/tick-input';
import { resize, type Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import { middleOf, type Box, type Point } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import { invaderFigures } from './figures';
import { Fleet, type Alien, type Rank } from './fleet';
import { BULLET, fleetSpan, GROUND, landingLine, overlap, pathOf, SHIP_HEIGHT } from './layout';
import { Raid } from './raid';
import { Shields } from './shields';
import type { InvadersTuning } from './tuning';

export type InvadersCue =
  | { readonly type: 'fire' | 'drop' | 'saucer' | 'hit' | 'wave' | 'landed' | 'win' }
  | { readonly type: 'bomb'; readonly alien: Alien }
  | { readonly type: 'chip' | 'thud'; readonly at: Point }
  | { readonly type: 'kill'; readonly at: Point; readonly points: number; readonly rank: Rank }
  | { readonly type: 'bounty'; readonly at: Point; readonly points: number };

/** A bomb must strike this share of the ship's width, around its middle. */
const SHIP_CORE = 0.7;

/** The shots that are not spent. The others are destroyed. */
function unspent(shots: readonly Body[], isSpent: (path: Box) => boolean): Body[] {
  for (const shot of shots) if (isSpent(pathOf(shot))) shot.destroy();
  return shots.filter((shot) => shot.enable);
}

export class InvadersScene extends GameScene<InvadersTuning, InvadersCue> {
  readonly field = { x: 0, y: 0, width: this.tuning.fieldWidth, height: this.tuning.fieldHeight };
  readonly deluxe = this.setup.mode === 'deluxe';
  readonly shields = new Shields();
  ship!: Body;
  fleet!: Fleet;
  raid!: Raid;
  bullets: Body[] = [];
  lives = this.tuning.lives;
  wave = 1;
  /** Ticks until the gun can fire again. */
  reload = 0;
  /** The fleet stands still while a wave arrives or the ship is replaced. */
  lull: { readonly cause: 'wave' | 'hit'; readonly length: number; left: number } | undefined;
  /** A press made while reloading fires as soon as it can. */
  private shotWanted = false;
  private hitsInARow = 0;

  /** How much faster this wave is than the first. */
  get pace(): number {
    return 1 + ((this.wave - 1) * this.tuning.waveGain) / 100;
  }

  get shipCore(): Box {
    const { center, y, width, height } = this.ship;
    return { x: center.x - (width * SHIP_CORE) / 2, y, width: width * SHIP_CORE, height };
  }

  snapshot(): unknown {
    const { fleet, raid, lives, wave, reload, lull } = this;
    const { body, direction, drops } = fleet;
    return {
      ship: middleOf(this.ship),
      fleet: { x: body.x, y: body.y, direction, drops },
      aliens: fleet.aliens.map(({ row, column }) => [row, column]),
      bullets: this.bullets.map(middleOf),
      bombs: raid.bombs.map(middleOf),
      saucer: raid.saucer && middleOf(raid.saucer.body),
      shieldCells: this.shields.cells.length,
      lives,
      wave,
      reload,
      lull,
    };
  }

  override hud(): HudItem[] {
    if (!this.deluxe) return [{ label: 'Aliens', value: this.fleet.aliens.length }];
    return [
      { label: 'Wave', value: this.wave },
      { label: 'Lives', value: this.lives },
    ];
  }

  override figures(): Figure[] {
    return invaderFigures(this.tuning);
  }

  override hitBoxes(): Box[] {
    const { fleet, raid } = this;
    const saucer = raid.saucer ? [raid.saucer.body] : [];
    return [
      this.shipCore,
      ...this.bullets,
      ...raid.bombs,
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
    this.raid = new Raid({ fleet: this.fleet, course, luck, addBody: this.addBody.bind(this) });
    this.fleet.muster(tuning);
    this.shields.build(tuning);
  }

  protected play(input: TickInput): void {
    const { tuning, ship, fleet, raid } = this;
    if (this.lull && --this.lull.left <= 0) this.lull = undefined;
    this.moveShip(input);
    fleet.body.velocity.x = this.lull ? 0 : fleet.direction * fleet.speed(tuning) * this.pace;
    if (this.deluxe && raid.flySaucer(tuning)) this.cue({ type: 'saucer' });
    if (this.lull) return;
    this.shoot(input);
    const alien = this.deluxe && raid.bomb(tuning, this.pace, ship.center.x);
    if (alien) this.cue({ type: 'bomb', alien });
  }

  protected override afterPhysics(): void {
    const { tuning, fleet, raid } = this;
    if (!this.lull && fleet.turnAtEdge(tuning)) this.cue({ type: 'drop' });
    this.bullets = unspent(this.bullets, (path) => this.spendBullet(path));
    if (fleet.aliens.length === 0) return this.clearWave();
    if (fleet.bottom >= landingLine(tuning)) {
      this.cue({ type: 'landed' });
      return this.end({ outcome: 'loss', reason: 'The aliens landed' });
    }
    if (!this.deluxe) return;
    for (const alien of fleet.front) this.shields.trample(fleet.boxOf(alien));
    if (raid.bombs.some((bomb) => overlap(pathOf(bomb), this.shipCore))) return this.loseLife();
    raid.bombs = unspent(raid.bombs, (path) => this.spendBomb(path));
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
    ship.velocity.x = this.lull?.cause === 'hit' ? 0 : steer(input, ship.center.x, steering);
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

  private spendBullet(path: Box): boolean {
    const { fleet, raid, tuning } = this;
    const alien = fleet.hitBy(path);
    if (alien) {
      const points = tuning.alienScore + alien.rank * tuning.rankBonus;
      this.cue({ type: 'kill', at: middleOf(fleet.boxOf(alien)), points, rank: alien.rank });
      fleet.remove(alien);
      return this.reward('aliens', points);
    }
    if (raid.saucer && overlap(path, raid.saucer.body)) {
      const points = raid.saucer.worth * tuning.saucerScore;
      this.cue({ type: 'bounty', at: middleOf(raid.saucer.body), points });
      raid.dismissSaucer();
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

  private spendBomb(path: Box): boolean {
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
    this.startLull('hit', this.tuning.respawnDelay);
    if (--this.lives === 0) this.end({ outcome: 'loss', reason: 'Out of ships' });
  }

  private clearWave(): void {
    this.countFeat('waves');
    if (!this.deluxe) {
      this.cue({ type: 'win' });
      return this.end({ outcome: 'win', reason: 'Cleared the sky' });
    }
    this.wave++;
    this.fleet.muster(this.tuning);
    this.shields.build(this.tuning);
    this.startLull('wave', this.tuning.waveDelay);
    this.cue({ type: 'wave' });
  }

  private startLull(cause: 'wave' | 'hit', ms: number): void {
    this.lull = { cause, length: ticksFromMs(ms), left: ticksFromMs(ms) };
    this.raid.ceaseFire();
    for (const bullet of this.bullets.splice(0)) bullet.destroy();
  }
}
