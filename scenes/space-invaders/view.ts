import { drawnCenter } from '../kit/run/bodies';
import { clamp, lerp, middleOf, type Point } from '../kit/run/maths';
import { putInRows } from '../kit/stage/rows';
import { View, type Frame } from '../kit/stage/view';
import { INK } from './alien-art';
import type { InvadersSprite } from './art';
import type { Alien, Rank } from './formation';
import { landingLine, SHIELD_CELL } from './layout';
import type { InvadersCue, InvadersScene } from './scene';
import type { InvadersSound } from './sounds';

const DROP_MS = 140;
const POP_MS = 260;
const RECOIL_MS = 150;
const GRIN_MS = 450;
/** The aliens change pose each time they have marched this far, but at most three times a second. */
const STEP = 26;
const STEP_MS = 340;
const STEP_PITCHES = [1, 1.19, 1.5, 1.19];
/** The line glows once the fleet is this close to it. */
const ALARM_DISTANCE = 90;
const LETTERING = { color: '#ffffff', outline: INK };

export class InvadersView extends View<InvadersScene, InvadersSprite, InvadersSound> {
  private readonly layer = this.stage.layer();
  private readonly banner = this.stage.text(this.scene.field.width / 2, 0, '', {
    ...LETTERING,
    size: 38,
  });
  private pops: (Point & { rank: Rank; time: number })[] = [];
  private bomber: { alien?: Alien; time: number } = { time: -Infinity };
  private stride = { count: 0, x: this.scene.fleet.body.x, time: -Infinity };
  private droppedAt = -Infinity;
  private firedAt = -Infinity;

  draw({ alpha }: Frame<InvadersScene>): void {
    const { scene, layer } = this;
    layer.put('moon', 0, 0).setOrigin(0);
    this.drawSky();
    putInRows(layer, 'crystal', scene.shields.cells.map(middleOf), SHIELD_CELL);
    this.drawShots(alpha);
    this.drawShip(drawnCenter(scene.ship, alpha));
    this.drawFleet(alpha);
    this.drawPops();
    this.drawBanner();
  }

  react(cue: InvadersCue): void {
    const { stage, scene } = this;
    stage.play(cue.type, cue.type === 'kill' ? 1 + cue.rank * 0.25 : 1);
    if (cue.type === 'fire') this.firedAt = stage.time;
    else if (cue.type === 'drop') this.droppedAt = stage.time;
    else if (cue.type === 'bomb') this.bomber = { alien: cue.alien, time: stage.time };
    else if (cue.type === 'landed') stage.shake(7, 500);
    else if (cue.type === 'chip') stage.burst('crystal', cue.at.x, cue.at.y, { count: 5 });
    else if (cue.type === 'thud')
      stage.burst('smoke', cue.at.x, cue.at.y, {
        count: 3,
        speed: 50,
        gravity: 0,
        lifeMs: 280,
        angle: -90,
        spread: 150,
      });
    else if (cue.type === 'kill') {
      this.pops.push({ ...cue.at, rank: cue.rank, time: stage.time });
      stage.burst(`goo${cue.rank}`, cue.at.x, cue.at.y, { count: 9 });
      stage.floatText(cue.at.x, cue.at.y, `+${cue.points}`, { ...LETTERING, size: 16 });
    } else if (cue.type === 'saucerHit') {
      stage.burst('spark', cue.at.x, cue.at.y, { count: 22, speed: 220 });
      stage.floatText(cue.at.x, cue.at.y, `+${cue.points}`, { ...LETTERING, size: 26 });
    } else if (cue.type === 'hit' || cue.type === 'win') {
      const { x, y } = scene.ship.center;
      stage.burst('spark', x, y, { count: 28, speed: 330, lifeMs: 900, angle: -90, spread: 130 });
      if (cue.type === 'hit') stage.shake(7, 400);
    }
  }

  private drawSky(): void {
    const { stage, layer } = this;
    const { field, fleet, tuning, hasWaves, lives } = this.scene;
    const time = stage.reducedMotion ? 0 : stage.time;
    for (let star = 0; star < 12; star++) {
      const x = (star * 173 + time * 0.002 * (1 + (star % 3))) % field.width;
      layer
        .put('star', x, 14 + ((star * 97) % (field.height - 170)))
        .setAlpha(0.35 + 0.25 * Math.sin(time / 600 + star));
    }
    const line = landingLine(tuning);
    const danger = clamp(1 - (line - fleet.bottom) / ALARM_DISTANCE, 0, 1);
    if (fleet.aliens.length > 0 && danger > 0)
      layer.put('alarm', field.width / 2, line).setAlpha(danger);
    for (let life = 0; hasWaves && life < lives; life++) {
      layer.put('ready', 20 + life * 28, 14).setDisplaySize(22, 20);
    }
  }

  private drawShots(alpha: number): void {
    const { bullets, enemyFire } = this.scene;
    const sway = Math.sin(this.stage.time / 140);
    for (const bullet of bullets) {
      const { x, y } = drawnCenter(bullet, alpha);
      this.layer.put('bullet', x, y);
    }
    for (const bomb of enemyFire.bombs) {
      const { x, y } = drawnCenter(bomb, alpha);
      this.layer.put('bomb', x, y).setRotation(y * 0.05);
    }
    if (!enemyFire.saucer) return;
    const { x, y } = drawnCenter(enemyFire.saucer.body, alpha);
    this.layer
      .put('saucer', x, y - 3)
      .setFlipX(enemyFire.saucer.direction < 0 && !this.stage.isOwn('saucer'))
      .setRotation(sway * 0.07);
  }

  private drawShip({ x, y }: Point): void {
    const { stage, layer } = this;
    const { result, freeze, ship, tuning } = this.scene;
    const recoil = 1 - stage.since(this.firedAt, RECOIL_MS);
    const wrecked = freeze?.cause === 'hit' || result?.outcome === 'loss';
    const mood = wrecked
      ? 'wrecked'
      : result || freeze
        ? 'cheering'
        : recoil > 0
          ? 'firing'
          : 'ready';
    const lean = result ? 0 : clamp(ship.velocity.x / tuning.shipKeySpeed, -1, 1) * -0.06;
    layer
      .put(mood, x, y + ship.height / 2 + 1)
      .setOrigin(0.5, 1)
      .setScale(1 + recoil * 0.08, 1 - recoil * 0.1)
      .setRotation(lean);
    if (recoil > 0.4) layer.put('spark', x, y - 20).setScale(recoil * 1.3);
    for (let puff = 0; wrecked && puff < 3; puff++) {
      const risen = ((stage.reducedMotion ? 0 : stage.time / 900) + puff / 3) % 1;
      layer
        .put('smoke', x + 4 + risen * 10, y - 16 - risen * 36)
        .setScale(0.5 + risen)
        .setAlpha(0.6 * (1 - risen));
    }
  }

  private advanceMarch(): void {
    const { stage, stride } = this;
    const { x } = this.scene.fleet.body;
    if (Math.abs(x - stride.x) < STEP || stage.since(stride.time, STEP_MS) < 1) return;
    this.stride = { count: stride.count + 1, x, time: stage.time };
    stage.play('step', STEP_PITCHES[stride.count % STEP_PITCHES.length]);
  }

  private drawFleet(alpha: number): void {
    const { stage, layer } = this;
    const { fleet, freeze, result, tuning } = this.scene;
    this.advanceMarch();
    const left = lerp(fleet.body.prev.x, fleet.body.x, alpha);
    const top = fleet.body.y - tuning.drop * (1 - stage.since(this.droppedAt, DROP_MS)) ** 2;
    const arrived = freeze?.cause === 'wave' ? 1 - freeze.left / freeze.length : 1;
    const gloating = stage.since(this.bomber.time, GRIN_MS) < 1 && this.bomber.alien;
    for (const alien of fleet.aliens) {
      const { x, y, width, row, column, rank, armour } = alien;
      const marching = (this.stride.count + row) % 2 ? 'stride' : 'step';
      const pose =
        result?.outcome === 'loss' || freeze?.cause === 'hit' || alien === gloating
          ? 'gloat'
          : marching;
      const bob = stage.reducedMotion
        ? 0
        : Math.sin(stage.time / (result ? 110 : 260) + column * 0.7) * (result ? 3 : 1.3);
      const grown = clamp(arrived * 3 - y / fleet.body.height - x / fleet.body.width, 0, 1);
      const scale = (grown * width) / tuning.alienSize;
      const at = [left + x + width / 2, top + y + width / 2 + bob] as const;
      layer.put(`${pose}${rank}`, ...at).setScale(scale);
      if (armour > 0) layer.put(`armour${armour}`, ...at).setScale(scale);
    }
  }

  private drawPops(): void {
    this.pops = this.pops.filter(({ time }) => this.stage.since(time, POP_MS) < 1);
    for (const { x, y, rank, time } of this.pops) {
      const spent = this.stage.since(time, POP_MS);
      this.layer
        .put(`popped${rank}`, x, y)
        .setScale(1 + spent * 0.5)
        .setAlpha(1 - spent * spent);
    }
  }

  private drawBanner(): void {
    const { result, freeze, wave, lives, field } = this.scene;
    let news = '';
    if (result) news = `${result.reason}!`;
    else if (freeze?.cause === 'wave') news = `Wave ${wave}`;
    else if (freeze) news = lives === 1 ? 'Last ship!' : `${lives} ships left`;
    this.banner.setText(news).setY(field.height * (result ? 0.3 : 0.62));
  }
}
