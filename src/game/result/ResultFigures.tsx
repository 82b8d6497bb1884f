import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { modeOf } from '#kit/contract/modes.ts';
import { formatNumber } from '#lib/format-number.ts';
import { formatTime } from '#runs/ranking/format-result.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { useGame } from '../use-game';
import styles from './FinishDialog.module.css';

const MOST = 4;

/** The figures that the game declares, then its tie-break unless that is the result itself. */
export function ResultFigures({ run: { record, result } }: { run: FinishedRun }): ReactNode {
  const { game, atoms } = useGame();
  const declared = useAtomValue(atoms.mounted)?.handle.resultFigures() ?? [];
  const { label, unit } = modeOf(game, record.mode).tieBreak;
  const tieBreak = unit === 'ticks' ? formatTime(result.tieBreak) : result.tieBreak;
  const figures = [...declared, { label, value: result.timed ? undefined : tieBreak }]
    .filter(({ value }) => value !== undefined)
    .slice(0, MOST);
  return (
    figures.length > 0 && (
      <dl className={styles.figures}>
        {figures.map((figure) => (
          <div key={figure.label}>
            <dt>{figure.label}</dt>
            <dd>{typeof figure.value === 'number' ? formatNumber(figure.value) : figure.value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
