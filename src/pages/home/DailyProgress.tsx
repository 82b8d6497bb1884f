import type { ReactNode } from 'react';
import { dailyStatus, medalOn } from '#account/progress/daily.ts';
import { REWARDS } from '#account/progress/rewards.ts';
import { useProgress } from '#account/use-progress.ts';
import type { User } from '#account/user.ts';
import DailyMedals, { type DailyMedalsProps } from './DailyMedals';

/** The signed-in player's streak, and the medals with those won today. */
export default function DailyProgress(props: DailyMedalsProps & { user: User }): ReactNode {
  const { user, gameId, day } = props;
  const progress = useProgress(user);
  const { doneToday, streak } = dailyStatus(progress, day);
  const aim = streak > 0 ? `keep your ${streak}-day streak` : 'start a streak';
  return (
    <>
      <p>
        {doneToday
          ? `Done for today: ${streak}-day streak.`
          : `Finish it to earn ${REWARDS.dailyCoins} coins and ${aim}.`}
      </p>
      <DailyMedals gameId={gameId} day={day} won={medalOn(progress, day)} />
    </>
  );
}
