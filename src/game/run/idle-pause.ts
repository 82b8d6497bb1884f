import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import type { GameSession, Store } from '../game-session';
import { showNotice } from '#lib/notices.ts';

const IDLE_TICKS = 2 * 60 * TICKS_PER_SECOND;
const LOOK_EVERY_TICKS = 5 * TICKS_PER_SECOND;

/**
 * Pauses a run that has been left alone. A game with no clock or hazard would otherwise run on
 * until it is too long to save. Returns the function that stops watching.
 */
export function pauseWhenIdle({ bus, atoms }: GameSession, store: Store): () => void {
  let changesSeen = 0;
  let activeAt = 0;
  let nextLook = 0;

  function look(tick: number): void {
    nextLook = tick + LOOK_EVERY_TICKS;
    const changes = store.get(atoms.mounted)?.handle.recording(changesSeen)?.log.input.length ?? 0;
    changesSeen += changes;
    if (changes > 0) activeAt = tick;
    if (tick - activeAt < IDLE_TICKS) return;
    bus.emit('pause');
    showNotice({ id: 'idle', text: 'The game paused, since nobody was playing.' });
  }

  const stops = [
    bus.on('restart', ({ autoStart }) => {
      changesSeen = activeAt = 0;
      nextLook = autoStart ? 0 : Infinity;
    }),
    bus.on('status', (status) => {
      activeAt = store.get(atoms.tick);
      nextLook = status === 'playing' ? 0 : Infinity;
    }),
    bus.on('tick', (tick) => tick >= nextLook && look(tick)),
  ];
  return () => stops.forEach((stop) => stop());
}
