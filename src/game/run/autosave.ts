import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { isOnDevice } from '#account/current-account.ts';
import { PARTY_OWNER, type RunRecord } from '#runs/record/record.ts';
import { RunSaver } from '#runs/saves/run-saver.ts';
import type { GameSession, Store } from '../game-session';

/** Hiding or leaving the page saves at once, so this only limits what a crash can lose. */
const SAVE_EVERY_TICKS = 5 * TICKS_PER_SECOND;

export interface Autosave {
  /** `evenIfUnchanged` writes the run again if its save has gone. */
  save(options?: { evenIfUnchanged?: boolean }): void;
  /** After one last save, or with `discard` after removing the save. */
  stop(discard?: boolean): void;
}

/** Keeps the run on screen saved. `record` gives nothing once it is over. A resumed run has a saver. */
export function startAutosave(
  { bus, atoms }: GameSession,
  store: Store,
  record: () => RunRecord | undefined,
  saver?: RunSaver,
): Autosave {
  let nextSave = 1;

  const save: Autosave['save'] = (options) => {
    const [mounted, current] = [store.get(atoms.mounted), record()];
    if (!mounted || !current) return;
    const { setup: _setup, ...summary } = current;
    if (summary.owner !== PARTY_OWNER && !isOnDevice(summary.owner)) return;
    saver ??= new RunSaver(mounted.playable);
    saver.save(summary, store.get(atoms.score), (skip) => mounted.handle.recording(skip), options);
  };

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('pagehide', () => save(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && save(), { signal });
  const stops = [
    bus.on('status', (status) => status === 'paused' && save()),
    bus.on('tick', (tick) => {
      if (tick < nextSave) return;
      nextSave = tick + SAVE_EVERY_TICKS;
      save();
    }),
  ];
  save();

  return {
    save,
    stop(discard) {
      const current = record();
      if (!discard) save();
      else if (current) saver?.discard(current);
      listening.abort();
      for (const stop of stops) stop();
    },
  };
}
