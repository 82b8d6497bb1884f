import { Random } from '../run/random';
import type { Layer } from './layer';

export interface Burst {
  readonly count?: number;
  /** In field units a second. */
  readonly speed?: number;
  /** In field units a second squared. */
  readonly gravity?: number;
  readonly lifeMs?: number;
  /** The middle of the spray and its width, in degrees. 90 is down. */
  readonly angle?: number;
  readonly spread?: number;
}

interface Particle {
  readonly name: string;
  readonly born: number;
  readonly lifeMs: number;
  readonly x: number;
  readonly y: number;
  readonly speedX: number;
  readonly speedY: number;
  readonly gravity: number;
  readonly spin: number;
}

const MAX_PARTICLES = 300;

/** Bursts of small sprites. Phaser's emitters would add far more to the download than this. */
export class Particles {
  private live: Particle[] = [];
  private readonly random = new Random('particles');

  constructor(private readonly layer: Layer) {}

  add(name: string, x: number, y: number, now: number, burst: Burst): void {
    const { count = 10, speed = 140, gravity = 300, lifeMs = 550, angle = 0, spread = 360 } = burst;
    for (let made = 0; made < count && this.live.length < MAX_PARTICLES; made++) {
      const heading = ((angle + this.random.between(-0.5, 0.5) * spread) * Math.PI) / 180;
      const pace = speed * this.random.between(0.4, 1);
      this.live.push({
        name,
        x,
        y,
        gravity,
        born: now,
        lifeMs: lifeMs * this.random.between(0.7, 1),
        speedX: Math.cos(heading) * pace,
        speedY: Math.sin(heading) * pace,
        spin: this.random.between(-8, 8),
      });
    }
  }

  draw(now: number): void {
    if (this.live.length === 0) return;
    this.live = this.live.filter(({ born, lifeMs }) => now - born < lifeMs);
    for (const { name, born, lifeMs, x, y, speedX, speedY, gravity, spin } of this.live) {
      const seconds = (now - born) / 1000;
      const spent = (now - born) / lifeMs;
      this.layer
        .put(name, x + speedX * seconds, y + (speedY + (gravity * seconds) / 2) * seconds)
        .setRotation(spin * seconds)
        .setScale(1 - spent * spent);
    }
  }
}
