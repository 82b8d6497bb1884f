import type Phaser from 'phaser';
import type { Graphics } from '../phaser/types';
import type { GameScene } from '../run/game-scene';
import { clamp } from '../run/maths';
import type { Sprites } from './art';
import { Layer, type Image, type Text } from './layer';
import { Particles, type Burst } from './particles';
import { playSound, type Sounds } from './sound';
import type { Textures } from './textures';

const FONT = '"Lilita One", "Arial Rounded MT Bold", sans-serif';
const SYSTEM_FONT = 'system-ui, "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif';
const EFFECTS_DEPTH = 1000;

/** Texts are painted once, so the font has to be there first. Without it, they use a stand-in. */
export async function loadFont(): Promise<void> {
  await document.fonts?.load(`16px ${FONT}`).catch(() => {});
}

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  /** The colour of an outline that keeps it readable on any background. */
  readonly outline?: string;
  /** In the device's own bold font. The display font has only Western European letters. */
  readonly systemFont?: boolean;
}

export interface Comfort {
  readonly reducedMotion: boolean;
  /** From 0 to 1. */
  readonly volume: number;
}

export interface StageConfig {
  readonly scene: GameScene;
  readonly textures: Textures;
  /** What the textures show. */
  readonly sprites?: Sprites;
  readonly sounds: Sounds;
  /** Device pixels per field unit. */
  readonly zoom: number;
  readonly comfort: () => Comfort;
  readonly time: () => number;
}

/** What a view draws and sounds with. Later things are drawn on top, unless given a depth. */
export class Stage<Sprite extends string = string, Sound extends string = string> {
  private readonly layers: Layer[] = [];
  private readonly particles: Particles;
  private tremor = { strength: 0, start: -Infinity, ms: 1 };

  constructor(private readonly config: StageConfig) {
    this.particles = new Particles(this.layer(EFFECTS_DEPTH));
  }

  /** Milliseconds of cosmetic time, which follows the game's speed and stops in a pause. */
  get time(): number {
    return this.config.time();
  }

  /** Bursts and shakes look after themselves; check this for any other large movement. */
  get reducedMotion(): boolean {
    return this.config.comfort().reducedMotion;
  }

  /** How far, from 0 to 1, an animation of `ms` that began at the time `start` has come. */
  since(start: number, ms: number): number {
    return clamp((this.time - start) / ms, 0, 1);
  }

  /** Whether a variant has a picture of its own here. It may be a letter, so do not mirror it. */
  isOwn(name: string): boolean {
    return !!this.config.sprites?.[name]?.isOwn;
  }

  /** A sprite that stays until it is destroyed, centred on (x, y). */
  image(name: Sprite, x: number, y: number): Image {
    return this.config.scene.add.image(x, y, this.config.textures.key(name));
  }

  layer(depth = 0): Layer<Sprite> {
    const container = this.config.scene.add.container().setDepth(depth);
    const layer = new Layer<Sprite>(container, (name) => this.config.textures.key(name));
    this.layers.push(layer);
    return layer;
  }

  /** Centred text in the display font. Changing its words or colour repaints it, so do that rarely. */
  text(x: number, y: number, words: string, style: TextStyle): Text {
    const { size, color, outline, systemFont } = style;
    return this.config.scene.add
      .text(x, y, words, {
        fontFamily: systemFont ? SYSTEM_FONT : FONT,
        fontStyle: systemFont ? 'bold' : '',
        // Phaser measures a line's height on this text, and would cut the accents off capitals.
        ...(systemFont && { testString: '|ẪЙĄgy' }),
        fontSize: size,
        color,
        align: 'center',
        stroke: outline,
        strokeThickness: outline ? size / 5 : 0,
        resolution: this.config.zoom,
      })
      .setOrigin(0.5);
  }

  /** Its edges are not smoothed: keep it to upright shapes, and use sprites for the rest. */
  graphics(): Graphics {
    return this.config.scene.add.graphics();
  }

  tween(config: Phaser.Types.Tweens.TweenBuilderConfig): void {
    this.config.scene.tweens.add(config);
  }

  burst(name: Sprite, x: number, y: number, burst: Burst = {}): void {
    if (!this.reducedMotion) this.particles.add(name, x, y, this.time, burst);
  }

  /** Words, such as points, that rise and fade. */
  floatText(x: number, y: number, words: string, style: TextStyle): void {
    const text = this.text(x, y, words, style).setDepth(EFFECTS_DEPTH);
    const { field } = this.config.scene;
    const rise = this.reducedMotion ? 0 : style.size * 1.5;
    text.x = clamp(x, field.x + text.width / 2, field.x + field.width - text.width / 2);
    text.y = Math.max(y, field.y + rise + text.height / 2);
    this.tween({
      targets: text,
      y: { value: text.y - rise, ease: 'Cubic.easeOut' },
      alpha: { value: 0, ease: 'Cubic.easeIn' },
      duration: 750,
      onComplete: () => text.destroy(),
    });
  }

  /** Shakes the picture by up to `strength` field units. */
  shake(strength: number, ms = 250): void {
    if (!this.reducedMotion) this.tremor = { strength, start: this.time, ms };
  }

  /** A pitch of 2 is an octave up. */
  play(name: Sound, pitch = 1): void {
    const sound = this.config.sounds[name];
    if (!sound) throw new Error(`The game has no sound "${name}".`);
    playSound(sound, this.config.comfort().volume, pitch);
  }

  /** For the host, after the view has drawn. */
  endFrame(): void {
    this.particles.draw(this.time);
    for (const layer of this.layers) layer.endFrame();
    const { field, cameras } = this.config.scene;
    const reach = this.tremor.strength * (1 - this.since(this.tremor.start, this.tremor.ms));
    cameras.main.setScroll(
      field.x + reach * Math.sin(this.time * 0.09),
      field.y + reach * Math.cos(this.time * 0.07),
    );
  }

  /** For the host. */
  destroy(): void {
    const { tweens, children } = this.config.scene;
    tweens.killAll();
    for (const child of children.list.slice()) child.destroy();
  }
}
