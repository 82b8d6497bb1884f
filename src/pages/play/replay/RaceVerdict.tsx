import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TieBreak } from '../../../../scenes/kit/contract/entry';
import { modeOf } from '../../../../scenes/kit/contract/modes';
import type { RunResult } from '../../../../scenes/kit/contract/run';
import type { FinishedRun } from '../../../runs/run-record';
import { useGame } from '../../../game/use-game';
import type { Race } from '../../../runs/race';
import styles from './Race.module.css';
import { useRivalName } from './RaceSlots';

/** Positive if `own` is ahead, and 0 for a dead heat. */
export function leadOver(own: RunResult, rival: RunResult, { better }: TieBreak): number {
  const edge = own.tieBreak - rival.tieBreak;
  return own.score - rival.score || (better === 'higher' ? edge : -edge);
}

export function RaceVerdict({ run, race }: { run: FinishedRun; race: Race }): ReactNode {
  const { tieBreak } = modeOf(useGame().game, run.recording.setup.mode);
  const rival = <bdi>{useRivalName(race)}</bdi>;
  const lead = leadOver(run.result, race.result, tieBreak);
  if (run.record.twoPlayer) return null;
  const close = lead !== 0 && run.result.score === race.result.score;
  return (
    <div role="group" aria-label="Race" className={styles.verdict} data-won={lead > 0}>
      <strong className={styles.challenge}>
        <Flag size={20} /> {lead > 0 && 'You win the race!'}
        {lead < 0 && <>{rival} wins the race</>}
        {lead === 0 && 'A dead heat'}
      </strong>
      <p>
        You {run.result.score} · {rival} {race.result.score}
        {close && ` · decided on ${tieBreak.label.toLowerCase()}`}
        {run.record.assisted && ' · your run was assisted'}
        {race.assisted && ' · that run was assisted'}
      </p>
    </div>
  );
}
