import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { SkillId } from '#kit/contract/bot.ts';
import { Readout } from '../area/Scoreboard';
import { raceMinutes } from '../bots/rivals.json';
import { useGame } from '../use-game';
import { counted } from '#lib/format-number.ts';
import { BOT_NAMES } from '#runs/ranking/bot-names.ts';
import type { Race } from '#runs/ranking/race.ts';
import { describeResult } from '#runs/ranking/format-result.ts';
import styles from './Race.module.css';

export const rivalName = (race?: Race): string => race?.name ?? 'Your rival';

/** The other run's score at the same moment. */
export function RivalScore({ isBot }: { isBot: boolean }): ReactNode {
  const score = useAtomValue(useGame().atoms.rivalScore);
  return score !== undefined && <Readout label={isBot ? 'Bot' : 'Rival'} value={score} />;
}

export function BotNote({ bot }: { bot: SkillId }): ReactNode {
  return (
    <p>
      <strong className={styles.challenge}>Race the {BOT_NAMES[bot]}</strong>
      It plays the same course for up to {counted(raceMinutes, 'minute')}. The better result wins.
    </p>
  );
}

export function RaceNote({ race }: { race: Race }): ReactNode {
  return (
    <p>
      <strong className={styles.challenge}>
        <bdi>{rivalName(race)}</bdi> {describeResult(race.result)}
      </strong>
      {race.assisted && 'Assisted: that run was slowed, undone or taken over.'}
    </p>
  );
}
