import { useEffect, useState, type ReactNode } from 'react';
import { dailyTargets } from '../bots/daily-targets';
import { useGame } from '../use-game';
import type { Day } from '#lib/days.ts';
import { MedalList } from '#runs/daily/MedalList.tsx';
import type { MedalTargets } from '#runs/daily/medals.ts';
import { useAccountChunk } from '../stats/use-account-chunk';

/** The day's medals in the menu, with those that the player has won. */
export default function DailyGoals({ day }: { day: Day }): ReactNode {
  const { game } = useGame();
  const signedIn = useAccountChunk();
  const [targets, setTargets] = useState<MedalTargets>();
  useEffect(() => void dailyTargets(game, day).then(setTargets, console.warn), [game, day]);
  const list = (won?: number): ReactNode => <MedalList targets={targets} won={won} />;
  return signedIn ? <signedIn.MedalWon user={signedIn.user} day={day} render={list} /> : list();
}
