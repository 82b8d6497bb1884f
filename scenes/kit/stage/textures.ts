import type Phaser from 'phaser';
import type { Sprites } from './art';
import { nextTask } from './next-task';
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

  /** Fills any gaps from `drafts`, and says whether every sprite is then there at some resolution. */
  makeDo(sprites: Sprites, drafts: ReadonlyMap<string, Painting>): boolean {
    return Object.entries(sprites).every(([name, picture]) => {
      if (depicts(this.held.get(name), picture)) return true;
      const draft = drafts.get(name);
      if (!depicts(draft, picture)) return false;
      this.put(name, draft);
      return true;
    });
  }

  /**
   * Paints what has changed. Call the result to swap it in, once nothing shows the old pictures.
   * `inTurn` takes longer, but lets input and frames through between one sprite and the next.
   */
  async prepare(sprites: Sprites, zoom: number, inTurn: boolean): Promise<() => void> {
    const started: Promise<readonly [string, Painting]>[] = [];
    for (const [name, picture] of this.missing(sprites, zoom)) {
      if (inTurn) await (started.at(-1) ?? nextTask());
      started.push(paint(name, picture, zoom).then((painting) => [name, painting]));
    }
    const painted = await Promise.all(started);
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
    const frame = this.manager
      .create(key, canvas)
      ?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    if (!frame) throw new Error('Phaser refused a texture.');
    frame.source.resolution = resolution;
    frame.setTrim(picture.width, picture.height, 0, 0, picture.width, picture.height);
    this.held.set(name, { ...painting, key });
  }
}
