import type { createStore } from 'jotai';
import { TICKS_PER_SECOND } from '../../../../scenes/kit/run/time';
import { currentAccount } from '../../../account/current-account';
import type { RunTicket } from '../../../runs/run-ticket';
import type { GameSession, Mounted } from '../../../game/game-session';
import { codeOf } from '../../../runs/code-of';
import { forgetRun, runSlot, type RunSlot } from '../../../runs/saved-run';

/** Hiding or leaving the page saves at once, so this only limits what a crash can lose. */
const SAVE_EVERY_TICKS = 5 * TICKS_PER_SECOND;
/** Packing takes longer as the log grows, so a long run is saved less often. */
const CHANGES_PER_TICK_OF_WAIT = 20;

interface Kept {
  readonly slot: RunSlot;
  readonly ticket: RunTicket;
  readonly ticks: number;
  readonly nextSave: number;
}

/** Keeps the current run in storage until it ends or is restarted. Returns a function that stops. */
export function keepSaving(
  { game, bus, atoms }: GameSession,
  store: ReturnType<typeof createStore>,
  { handle, playable }: Mounted,
): () => void {
  let kept: Kept | undefined;

  function save(): void {
    const ticket = store.get(atoms.ticket);
    if (!ticket || !['playing', 'paused'].includes(store.get(atoms.status))) return;
    const recording = handle.recording();
    if (!recording?.ticks) return;
    const { ticks, setup, log } = recording;
    const slot = kept?.slot ?? runSlot(game.id, setup.mode, ticket.account ?? currentAccount());
    const stored = slot.read();
    // Another tab may have taken this run further, or finished it.
    const idle = kept?.ticks === ticks && kept.ticket === ticket;
    if (idle && (!stored || stored.id === ticket.id)) return;

    const wait = Math.max(SAVE_EVERY_TICKS, log.input.length / CHANGES_PER_TICK_OF_WAIT);
    kept = { slot, ticket, ticks, nextSave: ticks + wait };
    const score = store.get(atoms.score);
    const replay = codeOf(playable, { recording, score });
    // Past a replay's limits, the last save would only lead back to some earlier moment.
    if (typeof replay !== 'string') return forgetRun(slot, ticket.id);
    const { id, kind, request } = ticket;
    const { seed, daily, race } = request;
    slot.update(() => ({ id, kind, seed, daily, race: race?.code, ticks, score, replay }));
  }

  function forget(): void {
    if (kept) forgetRun(kept.slot, kept.ticket.id);
    kept = undefined;
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('pagehide', save, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && save(), { signal });
  const stops = [
    bus.on('tick', (tick) => tick >= (kept?.nextSave ?? 0) && save()),
    bus.on('status', (status) => status === 'paused' && save()),
    store.sub(atoms.ticket, () => store.get(atoms.ticket)?.id !== kept?.ticket.id && forget()),
    bus.on('gameOver', forget),
  ];
  save();

  return () => {
    save();
    listening.abort();
    for (const stop of stops) stop();
  };
}
