import { useAtomValue, useSetAtom } from 'jotai';
import { useLayoutEffect } from 'react';
import { gameSpeedAtom } from '../../device/device-store';
import { assisted } from '../../runs/run-ticket';
import { useGame } from '../../game/use-game';

/** Plays at the device's game speed. A run with any slowed moment in it is assisted for good. */
export function useGameSpeed(): void {
  const { bus, atoms } = useGame();
  const speed = useAtomValue(gameSpeedAtom) / 100;
  const mounted = useAtomValue(atoms.mounted);
  const playing = useAtomValue(atoms.status) === 'playing';
  const runId = useAtomValue(atoms.ticket)?.id;
  const setTicket = useSetAtom(atoms.ticket);

  useLayoutEffect(() => {
    if (mounted) bus.emit('configure', { speed });
    if (runId && playing && speed < 1) setTicket((ticket) => ticket && assisted(ticket));
  }, [bus, mounted, speed, playing, runId, setTicket]);
}
