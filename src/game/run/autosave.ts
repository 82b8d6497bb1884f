import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { isOnDevice } from '#account/current-account.ts';
import type { GameSession, Store } from '../game-session';
import type { RunSaver } from '#runs/saves/run-saver.ts';
import { loadReplayChunk, warnUnloaded, type ReplayChunk } from './use-replay-chunk';
import type { RunState } from './run-state';

/** Hiding or leaving the page saves at once, so this only limits what a crash can lose. */
const SAVE_EVERY_TICKS = 5 * TICKS_PER_SECOND;

/** Decides when the page's run is saved. */
export class Autosave {
  private chunk: ReplayChunk | undefined;
  private saver: RunSaver | undefined;
  private isDiscarded = false;
  private nextSave = 0;

  constructor(
    private readonly session: GameSession,
    private readonly store: Store,
    private readonly state: RunState,
  ) {}

  /** Returns the function that stops, after one last save. */
  start(): () => void {
    const { bus } = this.session;
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('pagehide', () => this.save(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.save(), { signal });
    const stops = [
      bus.on('tick', (tick) => tick > 0 && tick >= this.nextSave && this.onInterval(tick)),
      bus.on('status', (status) => {
        // Not before the game's first picture, which has the network first.
        if (!this.chunk)
          loadReplayChunk().then((chunk) => this.onChunk(chunk, signal), warnUnloaded);
        if (status === 'paused') this.save();
      }),
    ];
    return () => {
      this.save();
      listening.abort();
      for (const stop of stops) stop();
    };
  }

  /** Call it before the host is given another run. A rebuilt run brings its own saver. */
  follow(saver?: RunSaver): void {
    this.saver = saver;
    this.isDiscarded = false;
    this.nextSave = 0;
  }

  save(): void {
    const { store, chunk } = this;
    const { atoms } = this.session;
    const mounted = store.get(atoms.mounted);
    const current = store.get(this.state.record);
    if (!chunk || !mounted || !current || this.isDiscarded || store.get(this.state.finish)) return;
    const { setup: _setup, ...record } = current;
    if (!isOnDevice(record.owner)) return;
    this.saver ??= new chunk.RunSaver(mounted.playable);
    this.saver.save(record, store.get(atoms.score), (skip) => mounted.handle.recording(skip));
  }

  discard(): void {
    const record = this.store.get(this.state.record);
    if (record) this.saver?.discard(record);
    this.isDiscarded = true;
  }

  private onChunk(chunk: ReplayChunk, signal: AbortSignal): void {
    this.chunk = chunk;
    if (!signal.aborted) this.save();
  }

  private onInterval(tick: number): void {
    this.nextSave = tick + SAVE_EVERY_TICKS;
    this.save();
  }
}
