import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Readout } from '../area/Scoreboard';
import type { RunRecord } from '#runs/record/record.ts';
import { bestAt, placeOf } from '#account/progress/scores.ts';
import { useGame } from '../use-game';
import { Panel } from '#ui/Panel.tsx';
import { formatMoment } from '#lib/days.ts';
import { Figures } from '#ui/Figures.tsx';
import { boardOf, playsKey } from '#account/progress/boards.ts';
import { gameStatsOf } from '#account/progress/derive.ts';
import { COUNTER, total } from '#account/progress/ledger.ts';
import { useProgress } from '#account/use-progress.ts';
import type { User } from '#account/user.ts';
import { formatResult, formatTieBreak } from '#runs/ranking/format-result.ts';

const ORDINARY = { kind: 'ordinary' } as const;

interface StatsProps {
  user: User;
  record: RunRecord;
}

/** The best that this run is measured against: that of its board, its variant or its seed. */
export function BestReadout({ user, record }: StatsProps): ReactNode {
  const { game } = useGame();
  const progress = useProgress(user);
  const best = bestAt(progress, placeOf(game, record, record.setup));
  return (
    gameStatsOf(progress, game.id) && (
      <Readout label="Best" value={best ? formatResult(best) : '–'} />
    )
  );
}

export function StatsPanel({ user, record }: StatsProps): ReactNode {
  const { game } = useGame();
  const progress = useProgress(user);
  const stats = gameStatsOf(progress, game.id);
  const { source, variant, setup } = record;
  const board = boardOf(game, setup.mode, setup.options);
  // A race only names its variant, so the one best that belongs to it is that of its challenge.
  const terms = variant && source.kind === 'race' ? record : { ...record, source: ORDINARY };
  const best = bestAt(progress, placeOf(game, terms, setup));
  const key = playsKey(record);
  const isWholeGame = key === game.id;
  // A link's variant has no count, and nor has a best from an earlier release.
  const plays = total(progress, COUNTER.plays(key));
  if (!stats || !(isWholeGame || plays > 0 || best)) return null;
  return (
    <Panel title="Your Stats" icon={ChartColumn}>
      <Figures
        of={{
          ...(variant && { Variant: variant.name }),
          ...(record.level && { Level: record.level }),
          ...(board.key !== boardOf(game, 'classic').key && { Mode: board.label }),
          ...(best?.timed
            ? { 'Best Time': formatResult(best) }
            : { 'High Score': best?.score ?? (isWholeGame ? 0 : '–') }),
          ...(best && !best.timed && { 'Tie-break': formatTieBreak(board, best) }),
          ...((isWholeGame || plays > 0) && { 'Times Played': plays }),
          ...(isWholeGame && { 'Last Played': formatMoment(stats.lastPlayed) }),
        }}
      />
    </Panel>
  );
}
