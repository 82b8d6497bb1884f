import { useAtomValue } from 'jotai';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { useGame } from '#game/use-game.ts';
import { localDay, type Day } from '#lib/days.ts';
import { showNotice } from '#lib/notices.ts';
import { dailyPath } from '#runs/record/address.ts';
import type { RunSource } from '#runs/record/record.ts';

/**
 * Whoever came for the day's challenge gets the new one once midnight has passed. Returns a wrapper
 * for the actions that start a run, which read the clock themselves.
 */
export function useDailyRollover(source: RunSource): (start: () => void) => void {
  const navigate = useNavigate();
  const inMenu = useAtomValue(useGame().atoms.status) === 'menu';
  const cameFor = useRef<Day>(undefined);

  function rollOver(): boolean {
    const today = localDay(Date.now());
    if (source.kind !== 'daily' || source.day !== cameFor.current || source.day === today)
      return false;
    showNotice({ id: 'new-day', text: 'It is past midnight, so this is today’s challenge.' });
    void navigate(dailyPath(today), { replace: true });
    return true;
  }

  const onMenu = useEffectEvent(rollOver);
  useEffect(() => {
    if (source.kind === 'daily' && !source.late) cameFor.current = source.day;
    if (inMenu) onMenu();
  }, [source, inMenu]);

  return (start) => {
    if (!rollOver()) start();
  };
}
