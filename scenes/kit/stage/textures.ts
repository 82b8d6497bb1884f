import type Phaser from 'phaser';
import { addScaledTexture } from '../phaser/patches';
import type { Sprites } from './art';
import { depicts, paint, release, resolutionFor, type Painting } from './paint';

let texturesMade = 0;

/** A game's sprites, painted at the screen's own resolution but measured in field units. */
export class Textures {
  private readonly held = new Map<string, Painting & { readonly key: string }>();
  /** Painted, and not yet swapped in. */
  private readonly waiting = new Map<string, Painting>();
  private isDestroyed = false;

  constructor(private readonly manager: Phaser.Textures.TextureManager) {}

  key(name: string): string {
    const held = this.held.get(name);
    if (!held) throw new Error(`The game's art has no picture "${name}".`);
    return held.key;
  }

  has(sprites: Sprites, zoom: number): boolean {
    return this.missing(sprites, zoom).length === 0;
  }

  /** Paints what has changed. Call the result to swap it in, once nothing shows the old pictures. */
  async prepare(sprites: Sprites, zoom: number): Promise<() => void> {
    await Promise.all(
      this.missing(sprites, zoom).map(async ([name, picture]) => {
        const painting = await paint(name, picture, zoom);
        if (this.isDestroyed) release(painting);
        else this.waiting.set(name, painting);
      }),
    );
    return () => {
      for (const [name, painting] of this.waiting) this.put(name, painting);
      this.waiting.clear();
    };
  }

  destroy(): void {
    this.isDestroyed = true;
    this.waiting.forEach(release);
    for (const name of this.held.keys()) this.remove(name);
  }

  private remove(name: string): void {
    const held = this.held.get(name);
    if (!held) return;
    this.held.delete(name);
    this.manager.remove(held.key);
    release(held);
  }

  private missing(sprites: Sprites, zoom: number): [string, Sprites[string]][] {
    return Object.entries(sprites).filter(([name, picture]) => {
      const held = this.held.get(name);
      return !depicts(held, picture) || held.resolution !== resolutionFor(picture, zoom);
    });
  }

  private put(name: string, painting: Painting): void {
    this.remove(name);
    const { canvas, picture, resolution } = painting;
    const key = `art-${++texturesMade}`;
    addScaledTexture(this.manager, key, canvas, { ...picture, resolution });
    this.held.set(name, { ...painting, key });
  }
}
