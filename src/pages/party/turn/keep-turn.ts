import type { Recording } from '#kit/contract/run.ts';
import type { GameBus } from '#kit/host/bus.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import type { Mounted } from '#game/game-session.ts';
import { codeOf } from '#runs/replay/code-of.ts';
import { withResult, withSave } from '../party';
import { changeParty, partyStore } from '../party-store';

/** Pausing, hiding or leaving the page saves at once, so this only limits what a crash gives back. */
const SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND;

/** Stores the run on screen as a turn's progress, then as its result. Returns a function that stops. */
export function keepTurn(turnId: string, bus: GameBus, { handle, playable }: Mounted): () => void {
  const storedTicks = (): number => partyStore.read().party?.saved?.ticks ?? 0;
  let nextSave = 1;

  function replayOf(recording: Recording, score: number): string {
    const code = codeOf(playable, { recording, score });
    return typeof code === 'string' ? code : '';
  }

  function save(): void {
    const run = handle.inspect();
    if (!run || run.recording.ticks <= storedTicks()) return;
    const { recording, score } = run;
    const saved = { ticks: recording.ticks, score, replay: replayOf(recording, score) };
    nextSave = saved.ticks + SAVE_EVERY_TICKS;
    changeParty((party) => withSave(party, turnId, saved));
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('pagehide', save, { signal });
  document.addEventListener('visibilitychange', save, { signal });
  const stops = [
    bus.on('tick', (tick) => tick >= nextSave && save()),
    bus.on('status', (status) => status === 'paused' && save()),
    bus.on('gameOver', ({ result, recording }) => {
      const replay = replayOf(recording, result.score);
      changeParty((party) => withResult(party, turnId, result, replay));
    }),
  ];

  return () => {
    save();
    listening.abort();
    for (const stop of stops) stop();
  };
}
