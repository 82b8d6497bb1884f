import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { modeOf } from '#kit/contract/modes.ts';
import { raceMinutes } from '../bots/rivals.json';
import { useGame } from '../use-game';
import { counted } from '#lib/format-number.ts';
import { BOT_NAMES } from '#runs/ranking/bot-names.ts';
import type { Finish } from '../run/credit';
import { formatResult, formatTime } from '#runs/ranking/format-result.ts';
import styles from '../race/Race.module.css';
import { rivalName } from '../race/RaceSlots';

export function RaceVerdict({ finish: run }: { finish: Finish }): ReactNode {
  const { race, judgement } = run;
  const { mode, bot } = run.record;
  const { tieBreak } = modeOf(useGame().game, mode);
  const rival = <bdi>{bot ? BOT_NAMES[bot] : rivalName(race)}</bdi>;
  const { outcome, rivalScore, times } = judgement?.race ?? {};
  const close = outcome !== 'draw' && !run.result.timed && run.result.score === rivalScore;
  return (
    <div
      role="group"
      aria-label="Race"
      aria-live="polite"
      className={styles.verdict}
      data-won={outcome === 'win'}
    >
      <strong className={styles.challenge}>
        <Flag size={20} /> {outcome === 'win' && 'You win the race!'}
        {outcome === 'loss' && <>{rival} wins the race</>}
        {outcome === 'draw' && 'A dead heat'}
        {!outcome && <>{rival} is finishing…</>}
      </strong>
      <p>
        You {formatResult(run.result)} · {rival}{' '}
        {times?.rival ? formatTime(times.rival) : rivalScore}
        {close && ` · decided on ${tieBreak.label.toLowerCase()}`}
        {judgement?.botWasStopped && ` · it stopped at ${counted(raceMinutes, 'minute')}`}
        {race?.assisted && ' · that run was assisted'}
      </p>
    </div>
  );
}
