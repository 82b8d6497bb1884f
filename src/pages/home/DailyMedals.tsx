import { useEffect, useState, type ReactNode } from 'react';
import type { Day } from '#lib/days.ts';
import { MedalList } from '#runs/daily/MedalList.tsx';
import { shippedTargets, type MedalTargets } from '#runs/daily/medals.ts';

export interface DailyMedalsProps {
  gameId: string;
  day: Day;
  won?: number;
}

/** Finding targets takes the engine, so Home shows only those that were found ahead of time. */
export default function DailyMedals({ gameId, day, won }: DailyMedalsProps): ReactNode {
  const [targets, setTargets] = useState<MedalTargets>();
  useEffect(() => void shippedTargets(gameId, day).then(setTargets, console.warn), [gameId, day]);
  return targets || won ? <MedalList targets={targets} won={won} /> : null;
}
