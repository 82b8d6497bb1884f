import type { GameEntry } from '../contract/entry';
import { modeOf } from '../contract/modes';
import type { Playable } from '../contract/playable';
import type { Skin } from '../look/skin';
import type { Pilot } from '../run/pilots';
import { TICK_MS } from '../run/time';
import { prepareSounds } from '../stage/sound';
import type { TuningValues } from '../tuning/schema';
import { DEFAULT_SETTINGS, type GameBus, type RunPlan, type Settings, type Status } from './bus';
import { Devices } from './devices';
import { replaceWithCanvas, type Engine, type EngineClient } from './engine';
import { LiveRun } from './live-run';
import { Pacer } from './pacer';
import { Presenter } from './presenter';
import { Reporter } from './reporter';

export interface HostConfig {
  readonly game: GameEntry;
  readonly playable: Playable;
  readonly bus: GameBus;
  /** The focusable element that takes keys and touches. */
  readonly area: HTMLElement;
  /** The element inside it that the canvas is fitted into. */
  readonly surface: HTMLElement;
}

/** How long effects go on after the finish, before the engine sleeps. */
const SETTLE_MS = 1200;

/** The state machine of one mounted game: menu, playing, paused, finished. */
export class GameHost implements EngineClient {
  readonly devices: Devices;
  run: LiveRun | undefined;
  private plan: RunPlan | undefined;
  private status: Status = 'loading';
  private settings = DEFAULT_SETTINGS;
  private presenter: Presenter;
  private readonly reporter: Reporter;
  private pacer = new Pacer();
  private settleMs = 0;
  private announcements: string[] = [];
  private clearsReported = 0;
  private hasShown = false;
  private hasSounds = false;
  private isOver = false;

  constructor(
    private engine: Engine,
    private readonly config: HostConfig,
  ) {
    this.reporter = new Reporter(config.bus);
    this.devices = new Devices({
      ...config,
      settings: () => this.settings,
      status: () => this.status,
    });
    this.presenter = this.attach();
  }

  restart({ rebuilt, ...plan }: RunPlan): void {
    this.pacer = new Pacer();
    this.announcements = [];
    this.clearsReported = 0;
    this.load(plan, rebuilt);
    if (plan.finished) this.enter('finished');
    else this.enter(plan.autoStart ? 'playing' : plan.past ? 'paused' : 'menu');
  }

  start(): void {
    if (this.status === 'menu') this.enter('playing');
  }

  pause(): void {
    if (this.status !== 'playing') return;
    this.devices.releaseAll();
    this.enter('paused');
  }

  resume(): void {
    if (this.status !== 'paused' || !this.run) return;
    const { phase, setup } = this.run.scene;
    const realTime = phase === 'running' && !modeOf(this.config.game, setup.mode).turnBased;
    if (realTime && this.settings.countIn && this.devices.controlsScene) this.pacer.countIn();
    this.enter('playing');
  }

  configure(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.engine.wake();
  }

  handOver(pilot: Pilot | undefined): void {
    this.plan &&= { ...this.plan, pilot };
    this.devices.releaseScene();
    this.run?.simulation.handOver(pilot ?? this.devices.pilot);
  }

  retune(values: TuningValues): void {
    if (!this.run || !this.plan) return;
    const { scene } = this.run;
    scene.retune(values);
    // The starting position may depend on any value, so a run that has not begun is built again.
    if (scene.tick === 0) this.load({ ...this.plan, setup: scene.setup, past: undefined });
    else this.presenter.refresh();
  }

  reskin(skin: Skin | undefined): void {
    this.plan &&= { ...this.plan, skin };
    this.presenter.refresh();
  }

  stepTick(): void {
    if (this.status !== 'paused') return;
    this.tick();
    this.draw(TICK_MS);
    this.engine.wake();
  }

  skipEnding(): void {
    while (this.run?.scene.phase === 'ending') this.run.step();
    this.engine.wake();
  }

  seek(tick: number): void {
    if (!this.run || !this.plan) return;
    if (tick < this.run.scene.tick) this.load({ ...this.plan, past: undefined });
    this.run.runTo(tick);
    this.presenter.refresh();
    this.enter(this.status === 'playing' ? 'playing' : 'paused');
  }

  afterFrame(): boolean {
    if (!this.run || !this.presenter.isShowing) return false;
    this.hasShown = true;
    if (this.status === 'menu' && !this.presenter.isPainting) this.prepareSoundsOnce();
    const { scene, result } = this.run;
    const justFinished = result && this.status !== 'finished';
    if (justFinished) {
      this.status = 'finished';
      this.settleMs = SETTLE_MS;
    }
    this.report();
    if (justFinished) this.config.bus.emit('gameOver', { result, recording: scene.recording() });
    return this.status === 'playing' || (this.status === 'finished' && this.settleMs > 0);
  }

  onContextLost(): void {
    this.pause();
  }

  onError(error: unknown): void {
    if (this.isOver) return;
    this.destroy();
    this.config.bus.emit('failed', error instanceof Error ? error : new Error(String(error)));
  }

  get isPainted(): boolean {
    return this.presenter.isShowing;
  }

  get isDestroyed(): boolean {
    return this.isOver;
  }

  destroy(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.devices.destroy();
    this.detach();
  }

  /** It takes several frames, so it waits for a menu with nothing left to paint. */
  private prepareSoundsOnce(): void {
    if (this.hasSounds || this.settings.volume === 0) return;
    this.hasSounds = true;
    void prepareSounds((this.plan?.skin ?? this.config.playable).sounds);
  }

  private attach(): Presenter {
    this.engine.client = this;
    return new Presenter({
      ...this.config,
      engine: this.engine,
      settings: () => this.settings,
      skin: () => this.plan?.skin,
      onError: (error) => this.onError(error),
    });
  }

  private detach(): void {
    if (this.engine.client !== this) return;
    this.engine.client = undefined;
    this.presenter.destroy();
    this.unload();
  }

  private load(plan: RunPlan, rebuilt?: LiveRun): void {
    this.unload();
    this.plan = plan;
    if (this.engine.client !== this) return;
    const pilot = plan.pilot ?? this.devices.pilot;
    // One that was rebuilt on an engine that has been replaced since went with that engine.
    const isUsable = rebuilt?.scene.game === this.engine.phaser;
    if (isUsable) rebuilt.simulation.handOver(pilot);
    this.run = isUsable
      ? rebuilt
      : new LiveRun(this.engine.phaser, this.config.playable, plan, pilot);
    this.run.scene.onFrame = (deltaMs) => this.frame(deltaMs);
    this.presenter.show(this.run.scene);
  }

  private unload(): void {
    this.presenter.show();
    this.devices.releaseScene();
    this.run?.destroy();
    this.run = undefined;
  }

  private enter(status: Status): void {
    this.status = status;
    // Until the sprites are painted the status stays `loading`, and an early Start waits.
    if (this.hasShown || this.presenter.isShowing) this.report();
    if (this.engine.isLost && status !== 'paused') this.moveToCanvas();
    else this.engine.wake();
  }

  /** Carries the run over to a Canvas engine by playing its log again there. */
  private moveToCanvas(): void {
    if (!this.run || !this.plan) return;
    this.plan = { ...this.plan, past: this.run.scene.recording() };
    this.detach();
    replaceWithCanvas(this.engine)
      .then((engine) => {
        if (this.isOver || !this.plan) return;
        this.engine = engine;
        this.presenter = this.attach();
        this.load(this.plan);
      })
      .catch((error: unknown) => this.onError(error));
  }

  private frame(frameMs: number): void {
    let ms = 0;
    if (this.status === 'finished') {
      ms = frameMs;
      this.settleMs -= ms;
    } else if (this.status === 'playing' && this.presenter.isShowing) {
      this.pacer.speed = this.settings.speed;
      const passed = this.pacer.advance(frameMs);
      if (this.pacer.beat > 0) this.devices.dropStaleTaps();
      for (let tick = 0; tick < passed.ticks; tick++) this.tick();
      ms = passed.ms;
    }
    this.draw(ms);
  }

  private tick(): void {
    if (!this.run || this.run.isAtLimit) return;
    this.run.step();
    this.presenter.react();
    this.announcements.push(...this.run.scene.announcements);
  }

  private draw(deltaMs: number): void {
    if (!this.run) return;
    const moving = this.run.scene.phase === 'running' && !this.settings.showHitBoxes;
    const alpha = moving ? this.pacer.alpha : 1;
    this.presenter.draw({ alpha, deltaMs, rival: this.run.ghost, hover: this.devices.hover });
  }

  private report(): void {
    const { reporter, run } = this;
    if (!run) return;
    reporter.report('score', run.scene.score);
    const { levelJudge, levelProgress, assisted } = run.scene;
    const goal = levelJudge?.hud(this.config.playable.feats) ?? [];
    reporter.report('hud', [...goal, ...run.scene.hud()]);
    reporter.report('rivalScore', run.rivalScore);
    reporter.report('waiting', this.devices.controlsScene && run.scene.phase === 'waiting');
    reporter.report('countIn', this.status === 'playing' ? this.pacer.beat : 0);
    reporter.report('tick', run.scene.tick);
    for (const level of (levelJudge ?? levelProgress)?.cleared.slice(this.clearsReported) ?? []) {
      this.clearsReported++;
      this.config.bus.emit('levelCleared', { level, assisted });
    }
    const words = this.announcements.splice(0).join(' ');
    if (words) this.config.bus.emit('announce', words);
    reporter.report('status', this.status);
  }
}
