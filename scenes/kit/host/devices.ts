import type { ActionSpec } from '../contract/controls';
import type { GameEntry } from '../contract/entry';
import { controlsOf, modeOf } from '../contract/modes';
import type { Playable } from '../contract/playable';
import type { Gesture } from '../input/gestures';
import { listenToKeyboard } from '../input/keyboard';
import { PlayerInput } from '../input/player-input';
import { Pointers } from '../input/pointer';
import type { GameScene } from '../run/game-scene';
import type { Point } from '../run/maths';
import { queuePilot, type Pilot } from '../run/pilots';
import { wakeSound } from '../stage/sound';
import type { GameBus, Settings, Status } from './bus';

export interface DevicesConfig {
  readonly game: GameEntry;
  readonly playable: Playable;
  readonly area: HTMLElement;
  readonly bus: GameBus;
  readonly settings: () => Settings;
  readonly status: () => Status;
}

/** The keyboard, pointers and focus of the person at the screen. */
export class Devices {
  private readonly listening = new AbortController();
  private readonly pointers: Pointers;
  private input = new PlayerInput();
  /** The scene that this person is playing, if any. */
  private scene: GameScene | undefined;
  private gesture: Gesture | undefined;

  constructor(private readonly config: DevicesConfig) {
    const { area, bus, status } = config;
    const { signal } = this.listening;
    const isPlaying = (): boolean => status() === 'playing';
    listenToKeyboard(
      area,
      {
        isPlaying,
        actions: () => this.actions(),
        letterAction: (typed, afterDeadKey) => this.letterAction(typed, afterDeadKey),
        press: (action, source, down) => this.press(action, source, down),
        togglePause: () => (isPlaying() ? bus.emit('pause') : bus.emit('resume')),
      },
      signal,
    );
    this.pointers = new Pointers(
      area,
      {
        gesture: () => (isPlaying() ? this.gesture : undefined),
        placement: () =>
          this.scene && {
            screen: this.scene.game.canvas.getBoundingClientRect(),
            field: this.scene.field,
          },
        pressMouse: (button, down) => {
          const action = this.actions().find(({ mouse }) => mouse === button);
          if (action) this.press(action.id, 'mouse', down);
        },
      },
      signal,
    );
    this.watchAttention(signal);
  }

  /** Puts this person in charge of a scene. */
  readonly pilot: Pilot = (scene) => {
    this.scene = scene;
    this.input = new PlayerInput();
    this.releaseAll();
    return queuePilot(this.input)(scene);
  };

  get hover(): Point | undefined {
    return this.pointers.hover;
  }

  get controlsScene(): boolean {
    return this.scene !== undefined;
  }

  releaseScene(): void {
    this.scene = undefined;
    this.gesture = undefined;
  }

  press(actionId: string, source: string, down: boolean): void {
    const action = this.actions().find(({ id }) => id === actionId) ?? this.letterAction(actionId);
    if (!action || this.config.status() !== 'playing') return;
    this.input.press(action, source, down);
    if (down && action.releases) this.pointers.followsMouse = false;
    // A gamepad sends none of the events that wake the sound otherwise.
    if (down) this.wakeSound();
  }

  /** A key or finger that lifts while the game is not listening must not stay down. */
  releaseAll(): void {
    this.input.releaseAll();
    this.gesture = this.scene && this.config.playable.gesture(this.input, this.scene);
  }

  dropStaleTaps(): void {
    this.input.dropStaleTaps();
  }

  destroy(): void {
    this.listening.abort();
  }

  private actions(): readonly ActionSpec[] {
    if (!this.scene) return [];
    const { mode, options } = this.scene.setup;
    const { keys } = this.config.settings();
    return controlsOf(modeOf(this.config.game, mode), options).actions.map((action) => ({
      ...action,
      keys: keys[action.id] ?? action.keys,
    }));
  }

  private letterAction(typed: string, afterDeadKey = false): ActionSpec | undefined {
    const id = this.scene?.actionForLetter(typed, afterDeadKey);
    return id === undefined ? undefined : { id, label: id, keys: [] };
  }

  private watchAttention(signal: AbortSignal): void {
    const { area, bus, settings } = this.config;
    const onBlur = (): void => {
      this.releaseAll();
      if (settings().pauseOnBlur) bus.emit('pause');
    };
    area.addEventListener('blur', onBlur, { signal });
    window.addEventListener('blur', onBlur, { signal });
    // The browser keeps the Escape that leaves fullscreen to itself.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || onBlur(), {
      signal,
    });
    document.addEventListener('visibilitychange', () => document.hidden && bus.emit('pause'), {
      signal,
    });
    for (const type of ['pointerup', 'keydown']) {
      window.addEventListener(type, () => this.wakeSound(), { signal });
    }
  }

  private wakeSound(): void {
    if (this.config.settings().volume > 0) wakeSound();
  }
}
