import type Phaser from 'phaser';
import { svgDocument, type Sprite, type Sprites } from './art';

/** The largest texture that every WebGL device takes. */
const MAX_PIXELS = 4096;

interface Baked {
  readonly key: string;
  readonly svg: string;
}

let texturesMade = 0;

async function rasterise(name: string, svg: string): Promise<HTMLCanvasElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(`The picture "${name}" is not valid SVG.`));
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
  const canvas = document.createElement('canvas');
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas;
}

function plan(picture: Sprite, zoom: number): { resolution: number; svg: string } {
  const resolution = Math.min(zoom, MAX_PIXELS / Math.max(picture.width, picture.height));
  const pixels = (units: number): number => Math.max(1, Math.ceil(units * resolution - 0.001));
  return { resolution, svg: svgDocument(picture, pixels(picture.width), pixels(picture.height)) };
}

/** A game's sprites, painted at the screen's own resolution but measured in field units. */
export class Textures {
  private baked = new Map<string, Baked>();

  constructor(private readonly manager: Phaser.Textures.TextureManager) {}

  key(name: string): string {
    const baked = this.baked.get(name);
    if (!baked) throw new Error(`The game's art has no picture "${name}".`);
    return baked.key;
  }

  has(sprites: Sprites, zoom: number): boolean {
    return Object.entries(sprites).every(
      ([name, picture]) => this.baked.get(name)?.svg === plan(picture, zoom).svg,
    );
  }

  /** Paints what has changed. Call the result to swap it in, once nothing shows the old pictures. */
  async prepare(sprites: Sprites, zoom: number): Promise<() => void> {
    const painted = await Promise.all(
      Object.entries(sprites).map(async ([name, picture]) => {
        const { resolution, svg } = plan(picture, zoom);
        if (this.baked.get(name)?.svg === svg) return [];
        return [{ name, picture, resolution, svg, canvas: await rasterise(name, svg) }];
      }),
    );
    return () => {
      for (const { name, picture, resolution, svg, canvas } of painted.flat()) {
        const old = this.baked.get(name);
        if (old) this.manager.remove(old.key);
        this.baked.set(name, { key: this.add(canvas, picture, resolution), svg });
      }
    };
  }

  destroy(): void {
    for (const { key } of this.baked.values()) this.manager.remove(key);
    this.baked = new Map();
  }

  private add(canvas: HTMLCanvasElement, { width, height }: Sprite, resolution: number): string {
    const key = `art-${++texturesMade}`;
    const frame = this.manager
      .create(key, canvas)
      ?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    if (!frame) throw new Error('Phaser refused a texture.');
    frame.source.resolution = resolution;
    frame.setTrim(width, height, 0, 0, width, height);
    return key;
  }
}
