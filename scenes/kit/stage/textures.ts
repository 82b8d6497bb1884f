import type Phaser from 'phaser';
import { addScaledTexture } from '../phaser/patches';
import type { Sprites } from './art';
import { depicts, paint, resolutionFor, type Painting } from './paint';

let texturesMade = 0;

/** A game's sprites, painted at the screen's own resolution but measured in field units. */
export class Textures {
  private held = new Map<string, Painting & { readonly key: string }>();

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
    const painted: [string, Painting][] = [];
    // One at a time, so that the menu is drawn and answers while they are painted.
    for (const [name, picture] of this.missing(sprites, zoom)) {
      painted.push([name, await paint(name, picture, zoom)]);
    }
    return () => {
      for (const [name, painting] of painted) this.put(name, painting);
    };
  }

  destroy(): void {
    for (const { key } of this.held.values()) this.manager.remove(key);
    this.held = new Map();
  }

  private missing(sprites: Sprites, zoom: number): [string, Sprites[string]][] {
    return Object.entries(sprites).filter(([name, picture]) => {
      const held = this.held.get(name);
      return !depicts(held, picture) || held.resolution !== resolutionFor(picture, zoom);
    });
  }

  private put(name: string, painting: Painting): void {
    const old = this.held.get(name);
    if (old) this.manager.remove(old.key);
    const { canvas, picture, resolution } = painting;
    const key = `art-${++texturesMade}`;
    addScaledTexture(this.manager, key, canvas, { ...picture, resolution });
    this.held.set(name, { ...painting, key });
  }
}
