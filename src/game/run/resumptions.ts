// The ways in which a run starts from a recording instead of from its first tick.
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Recording } from '#kit/contract/run.ts';
import type { LiveRun } from '#kit/host/live-run.ts';
import type { LoadedGame } from '../load-game';
import type { Watcher } from '../play-back';
import type { Race } from '#runs/ranking/race.ts';
import type { RunRecord } from '#runs/record/record.ts';
import type { RunSaver } from '#runs/saves/run-saver.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { removeSave } from '#runs/saves/save-store.ts';
import { loadReplayChunk } from './use-replay-chunk';
import type { RunRequest } from './run-request';
import { newRecord } from './new-record';
import { loadBot, rivalOf } from './rival';
import type { Finish } from './run-state';

export interface Resumed {
  readonly record: RunRecord;
  readonly past: Recording;
  readonly rebuilt: LiveRun;
  readonly race?: Race;
  readonly saver?: RunSaver;
  readonly finish?: Finish;
}

/** Gives the run, or a sentence that says why it cannot. */
export type Resumption = (loaded: LoadedGame, watcher: Watcher) => Promise<Resumed | string>;

const REFUSALS = {
  damaged: 'That run cannot be continued: its save is damaged.',
  changed: 'That run cannot be continued: the game has changed since.',
};

export function continuing(game: GameEntry, save: SavedRun): Resumption {
  function refuse(cause: keyof typeof REFUSALS): string {
    removeSave(save.record);
    return REFUSALS[cause];
  }
  return async (loaded, watcher) => {
    const { recordingOf, rebuild, loadRace, RunSaver } = await loadReplayChunk();
    const past = recordingOf(game, loaded, save);
    if (typeof past === 'string') return refuse(past);
    const { source } = save.record;
    const code = source.kind === 'race' && source.rival.code;
    const race = code ? await loadRace(game, loaded, code, watcher.signal) : undefined;
    const saver = new RunSaver(loaded.playable, save);
    const record = { ...save.record, setup: past.setup };
    if (record.bot) await loadBot(game);
    const rival = rivalOf(loaded, record, race);
    const rebuilt = await rebuild(loaded, { past, rival, saver, ...watcher });
    const { score, tick } = rebuilt.scene;
    if (score === save.score && tick === save.ticks) {
      return { record, past, rebuilt, race, saver };
    }
    rebuilt.destroy();
    return refuse('changed');
  };
}

export function takingOver(game: GameEntry, request: RunRequest, tick: number): Resumption {
  return async (loaded, watcher) => {
    const { race, terms } = request;
    if (!race || terms.source.kind !== 'race') return 'There is no run to take over.';
    const { rebuild, RunSaver } = await loadReplayChunk();
    const past = { ...race.recording, ticks: Math.min(tick, race.recording.ticks - 1) };
    const record: RunRecord = {
      ...newRecord(game, loaded, request),
      source: { ...terms.source, takeover: true },
      assisted: true,
      setup: past.setup,
    };
    const saver = new RunSaver(loaded.playable);
    const rival = rivalOf(loaded, record, race);
    return {
      record,
      past,
      race,
      saver,
      rebuilt: await rebuild(loaded, { past, rival, saver, ...watcher }),
    };
  };
}

export function showingAgain(finish: Finish): Resumption {
  return async (loaded, watcher) => {
    const past = finish.run.recording;
    const record = { ...finish.run.record, setup: past.setup };
    const { rebuild } = await loadReplayChunk();
    const rival = rivalOf(loaded, record, finish.race);
    const rebuilt = await rebuild(loaded, { past, rival, ...watcher });
    return { record, past, rebuilt, race: finish.race, finish };
  };
}
