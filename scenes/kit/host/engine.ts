import Phaser from 'phaser';
import { addSpriteShortcut } from '../phaser/canvas-sprites';
import { cropInUnits, recoverFromFailedStep } from '../phaser/patches';
import { hasGpu } from './gpu';

/**
 * Phaser compiles a shader for each number of textures that it meets in one draw, mid-run if need
 * be. Drawing at most as many as it has of its own lets `warmUp` compile them all.
 */
const OWN_TEXTURES = ['__WHITE', '__DEFAULT', '__MISSING', '__NORMAL'];

export interface EngineClient {
  /** Called after each frame, outside Phaser's step. Returns whether it wants another. */
  afterFrame(): boolean;
  onError(error: unknown): void;
  onContextLost(): void;
}

/** The one Phaser game, which sleeps whenever nothing moves and stays alive between games. */
export class Engine {
  /** Whoever is showing a game on the canvas. */
  client: EngineClient | undefined;
  /** The browser has taken the graphics context away. */
  isLost = false;
  isDestroyed = false;
  private inFrame = false;
  private wanted = false;
  private isWarm = false;

  constructor(readonly phaser: Phaser.Game) {
    phaser.loop.stop();
    cropInUnits(phaser.textures);
    if ('batchSprite' in phaser.renderer) addSpriteShortcut(phaser.renderer);
    phaser.canvas.addEventListener('webglcontextlost', () => {
      this.isLost = true;
      this.client?.onContextLost();
    });
    phaser.canvas.addEventListener('webglcontextrestored', () => {
      this.isLost = false;
      this.wake();
    });
  }

  /** Asks for at least one more frame. */
  wake(): void {
    // A page may send commands while this engine is being replaced.
    if (this.isDestroyed) return;
    this.wanted = true;
    if (!this.inFrame) this.phaser.loop.start((time, deltaMs) => this.frame(time, deltaMs));
  }

  /** Draws unseen frames, so that no game has to wait for a shader. */
  warmUp(): void {
    const isFree = !this.client && !this.isLost && !this.isDestroyed;
    if (this.isWarm || !isFree || this.phaser.renderer.type !== Phaser.WEBGL) return;
    this.isWarm = true;
    const scene = this.phaser.scene.add('warm-up', new Phaser.Scene('warm-up'), true);
    for (const texture of OWN_TEXTURES) {
      scene?.add.image(0, 0, texture).setAlpha(0.01);
      this.phaser.step(0, 0);
    }
    this.phaser.scene.remove('warm-up');
  }

  destroy(): void {
    this.isDestroyed = true;
    this.client = undefined;
    this.phaser.destroy(true);
    // Phaser only carries that out on its next step.
    this.phaser.step(0, 0);
  }

  private frame(time: number, deltaMs: number): void {
    this.inFrame = true;
    this.wanted = false;
    try {
      this.phaser.step(time, deltaMs);
      if (this.client?.afterFrame()) this.wanted = true;
    } catch (error) {
      recoverFromFailedStep(this.phaser);
      this.client?.onError(error);
    }
    this.inFrame = false;
    if (!this.wanted) this.phaser.loop.stop();
  }
}

async function boot(type: number): Promise<Engine> {
  const booted = await new Promise<Phaser.Game>((resolve) => {
    // oxlint-disable-next-line no-new -- The game hands itself to postBoot.
    new Phaser.Game({
      type,
      parent: null,
      width: 1,
      height: 1,
      banner: false,
      autoFocus: false,
      transparent: true,
      // Sprites are painted at the screen's resolution, so multisampling would only cost time.
      antialiasGL: false,
      maxTextures: OWN_TEXTURES.length,
      // Smoothing would run a 30 Hz screen at half speed for its first seconds.
      fps: { smoothStep: false },
      // The kit reads input itself, from the game area.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      callbacks: { postBoot: resolve },
    });
  });
  // Phaser starts its loop just after that callback, so by now there is one to stop.
  return new Engine(booted);
}

let shared: Promise<Engine> | undefined;

/** Boots the engine on first use: WebGL where there is a GPU, else Canvas. */
export function getEngine(): Promise<Engine> {
  return (shared ??= boot(hasGpu() ? Phaser.AUTO : Phaser.CANVAS));
}

/** Gives up on a graphics context that has not come back. */
export function replaceWithCanvas(lost: Engine): Promise<Engine> {
  lost.destroy();
  return (shared = boot(Phaser.CANVAS));
}
