import { useAtomValue, useStore } from 'jotai';
import { useEffect, useState } from 'react';
import type { Recording } from '#kit/contract/run.ts';
import type { Skin } from '#kit/look/skin.ts';
import type { Pilot } from '#kit/run/pilots.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { reducedMotionAtom } from '#device/device-store.ts';
import { useGame } from '#game/use-game.ts';

/** A longer jump is made in strides of this length, between which the page gets a turn. */
const SEEK_STRIDE = 5 * 60 * TICKS_PER_SECOND;

export interface Playback {
  /** Where a seek is heading, until it gets there. */
  readonly target: number | undefined;
  readonly seek: (tick: number) => void;
  /** Plays or pauses. At the end, plays from the start. */
  readonly toggle: () => void;
}

/** A log that stops before its run has ended must not play on by itself. */
function stoppingAt(ticks: number, pilot: Pilot, onStop: () => void): Pilot {
  return (scene) => {
    const step = pilot(scene);
    return () => (scene.tick < ticks || scene.result ? step() : onStop());
  };
}

/** Shows a recording from `fitToGame` in the game area. */
export function usePlayback(recording: Recording | undefined, skin?: Skin): Playback {
  const { bus, atoms } = useGame();
  const store = useStore();
  const mounted = useAtomValue(atoms.mounted);
  const [seeking, setSeeking] = useState<{ tick: number }>();
  const length = recording?.ticks ?? 0;

  useEffect(() => {
    if (!mounted || !recording) return;
    const { setup, log, ticks } = recording;
    const pause = (): void => queueMicrotask(() => bus.emit('pause'));
    const pilot = stoppingAt(ticks, mounted.runtime.logPilot(log), pause);
    const still =
      store.get(reducedMotionAtom) || matchMedia('(prefers-reduced-motion: reduce)').matches;
    bus.emit('configure', { pauseOnBlur: false, countIn: false });
    bus.emit('restart', {
      setup,
      skin,
      pilot,
      past: { ...recording, ticks: 0 },
      autoStart: !still,
    });
  }, [bus, store, mounted, recording, skin]);

  // Through a timer, so that of the many places a dragged scrubber passes only the last is sought.
  useEffect(() => {
    if (!seeking) return undefined;
    function stride({ tick }: { tick: number }): void {
      const now = store.get(atoms.tick);
      const next = Math.min(tick, (tick < now ? 0 : now) + SEEK_STRIDE);
      bus.emit('seek', next);
      const short = next < tick && store.get(atoms.tick) === next;
      if (short) timer = setTimeout(() => stride({ tick }));
      else setSeeking((latest) => (latest === seeking ? undefined : latest));
    }
    let timer: ReturnType<typeof setTimeout> = setTimeout(() => stride(seeking));
    return () => clearTimeout(timer);
  }, [bus, store, atoms, seeking]);

  function toggle(): void {
    const status = store.get(atoms.status);
    if (status === 'playing') return bus.emit('pause');
    if (status === 'finished' || store.get(atoms.tick) >= length) bus.emit('seek', 0);
    bus.emit('resume');
  }

  return {
    target: seeking?.tick,
    seek: (tick) => setSeeking({ tick: Math.max(0, Math.min(length, tick)) }),
    toggle,
  };
}
