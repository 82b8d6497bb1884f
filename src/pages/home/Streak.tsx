import type { ReactNode } from 'react';
import type { Day } from '../../lib/days';
import { dailyStatus } from '../../account/progress/daily';
import { useProgress } from '../../account/use-progress';
import type { User } from '../../account/user';

export default function Streak(props: { user: User; today: Day; pay: number }): ReactNode {
  const { doneToday, streak } = dailyStatus(useProgress(props.user), props.today);
  if (doneToday) return `Done for today: ${streak}-day streak.`;
  const aim = streak > 0 ? `keep your ${streak}-day streak` : 'start a streak';
  return `Finish it to earn ${props.pay} coins and ${aim}.`;
}
