import { useEffect, useState, type ReactNode } from 'react';
import { dailyTargets } from '../bots/daily-targets';
import { useGame } from '../use-game';
import type { Day } from '#lib/days.ts';
import { MedalList } from '#runs/daily/MedalList.tsx';
import type { MedalTargets } from '#runs/daily/medals.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import { medalOn } from '#account/progress/daily.ts';
import { fileOf } from '#account/storage/accounts.ts';

/** The day's medals in the menu, with those that the player has won. */
export function DailyGoals({ day }: { day: Day }): ReactNode {
  const { game } = useGame();
  const { user } = useAuth();
  const [targets, setTargets] = useState<MedalTargets>();
  useEffect(() => void dailyTargets(game, day).then(setTargets, console.warn), [game, day]);
  const progress = user && fileOf(user.email).read();
  return <MedalList targets={targets} won={progress ? medalOn(progress, day) : 0} />;
}
