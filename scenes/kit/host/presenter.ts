import type { Playable } from '../contract/playable';
import { setTweenClock } from '../phaser/patches';
import type { Graphics } from '../phaser/types';
import type { Level } from '../levels/spec';
import type { Skin } from '../look/skin';
import type { GameScene } from '../run/game-scene';
import type { Sprites } from '../stage/art';
import { firstColor } from '../stage/first-color';
import { loadFont, Stage } from '../stage/stage';
import { Textures } from '../stage/textures';
import type { Frame, View } from '../stage/view';
import type { GameBus, Settings } from './bus';
import type { Engine } from './engine';
import { drawHitBoxes } from './hit-boxes';

const MAX_PIXEL_RATIO = 3;
const OVERLAY_DEPTH = 2000;

interface Showing {
  readonly stage: Stage;
  readonly view: View;
  readonly pen: Graphics;
}

export interface PresenterConfig {
  readonly engine: Engine;
  readonly playable: Playable;
  readonly bus: GameBus;
  /** The element that the canvas is fitted into. */
  readonly surface: HTMLElement;
  readonly settings: () => Settings;
  readonly skin: () => Skin | undefined;
  readonly onError: (error: unknown) => void;
}

/** Keeps a view of one scene on the canvas, sharp at the surface's size. */
export class Presenter {
  private scene: GameScene | undefined;
  private showing: Showing | undefined;
  /** The level that the sprites were last asked for. */
  private level: Level | undefined;
  private readonly textures: Textures;
  private readonly resizes = new ResizeObserver(() => this.resized());
  private readonly listening = new AbortController();
  private zoom = 0;
  private time = 0;
  private deltaMs = 0;
  private painting = false;
  private stale = false;

  constructor(private readonly config: PresenterConfig) {
    const { canvas, textures } = config.engine.phaser;
    this.textures = new Textures(textures);
    canvas.setAttribute('aria-hidden', 'true');
    config.surface.append(canvas);
    this.resizes.observe(config.surface);
    this.watchPixelRatio();
  }

  get isShowing(): boolean {
    return this.showing !== undefined;
  }

  get isPainting(): boolean {
    return this.painting;
  }

  /** Call it with no scene before destroying the one on show. */
  show(scene?: GameScene): void {
    this.clear();
    this.scene = scene;
    if (!scene) return;
    this.time = 0;
    scene.sys.setVisible(true);
    setTweenClock(scene, () => this.deltaMs);
    this.refresh();
  }

  /** Rebuilds the view, after repainting any sprite that the size or the tuning has changed. */
  refresh(): void {
    const { scene } = this;
    if (!scene) return;
    this.fit(scene);
    this.stale = this.painting;
    const sprites = this.spritesOf(scene);
    if (this.textures.has(sprites, this.zoom)) this.build(scene, sprites);
    else this.repaint(scene, sprites);
  }

  /** Call it after each tick. */
  react(): void {
    for (const cue of this.scene?.cues ?? []) this.showing?.view.react(cue);
  }

  draw(frame: Frame): void {
    this.deltaMs = frame.deltaMs;
    this.time += frame.deltaMs;
    if (!this.showing || !this.scene) return;
    // A new level rebuilds the view only for new art or values, since that drops effects in flight.
    const level = this.scene.levelProgress?.current;
    if (level !== this.level) {
      const hasNewValues = level?.values !== this.level?.values;
      if (!this.textures.has(this.spritesOf(this.scene), this.zoom) || hasNewValues) this.refresh();
    }
    const { stage, view, pen } = this.showing;
    const { showHitBoxes, showGuides } = this.config.settings();
    view.draw(frame);
    stage.endFrame();
    pen.clear();
    if (showGuides) view.drawGuides(pen);
    if (showHitBoxes) drawHitBoxes(pen, this.scene);
  }

  destroy(): void {
    this.show();
    this.resizes.disconnect();
    this.listening.abort();
    this.textures.destroy();
    this.config.engine.phaser.canvas.remove();
  }

  private spritesOf(scene: GameScene): Sprites {
    this.level = scene.levelProgress?.current;
    const { skin, playable } = this.config;
    return (skin() ?? playable).art(
      scene.tuning,
      scene.setup.options,
      this.level,
      scene.setup.levels,
    );
  }

  private repaint(scene: GameScene, sprites: Sprites): void {
    if (this.painting) return;
    this.painting = true;
    Promise.all([this.textures.prepare(sprites, this.zoom), loadFont()])
      .then(([swapIn]) => {
        this.painting = false;
        if (!this.scene) return;
        this.clear();
        swapIn();
        // Even if it is already stale, so that a slider being dragged shows its effect.
        if (this.scene === scene) this.build(scene, sprites);
        if (this.stale) this.refresh();
      })
      .catch(this.config.onError);
  }

  private build(scene: GameScene, sprites: Sprites): void {
    this.clear();
    const { playable, settings, engine } = this.config;
    const { textures, zoom } = this;
    const skin = this.config.skin();
    const { sounds } = skin ?? playable;
    const stage = new Stage({
      scene,
      textures,
      sprites,
      sounds,
      zoom,
      comfort: settings,
      time: () => this.time,
    });
    const pen = stage.graphics().setDepth(OVERLAY_DEPTH);
    this.showing = { stage, pen, view: new playable.View(scene, stage) };
    engine.wake();
    const { tuning, field } = scene;
    this.config.bus.emit('drawn', { tuning, field, color: firstColor(tuning), skin });
  }

  private clear(): void {
    this.showing?.stage.destroy();
    this.showing = undefined;
  }

  /** Sizes the canvas in device pixels, and zooms the camera so that the field fills it. */
  private fit(scene: GameScene): void {
    const { field } = scene;
    const { surface, engine } = this.config;
    const { canvas, scale } = engine.phaser;
    const ratio = Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO);
    const fit =
      Math.min(surface.clientWidth / field.width, surface.clientHeight / field.height) || 1;
    const width = Math.max(1, Math.floor(field.width * fit * ratio));
    this.zoom = width / field.width;
    const height = Math.max(1, Math.floor(field.height * this.zoom));
    if (canvas.width !== width || canvas.height !== height) scale.resize(width, height);
    canvas.style.width = `${width / ratio}px`;
    canvas.style.height = `${height / ratio}px`;
    scene.cameras.main.setSize(width, height).setOrigin(0, 0).setZoom(this.zoom);
    engine.wake();
  }

  private resized(): void {
    if (!this.scene) return;
    const before = this.zoom;
    try {
      this.fit(this.scene);
      if (this.zoom !== before) this.refresh();
    } catch (error) {
      this.config.onError(error);
    }
  }

  /** Moving the window to another screen changes the ratio without changing any size. */
  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.resized();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener(
      'change',
      onChange,
      {
        once: true,
        signal: this.listening.signal,
      },
    );
  }
}
