import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Readout } from '../../../game/area/Scoreboard';
import type { RunRequest } from '../run-request';
import { useGame } from '../../../game/use-game';
import { Panel } from '../../../ui/Panel';
import { formatMoment } from '../../../lib/days';
import { Figures } from '../../../ui/Figures';
import { formatTieBreak } from '../../../runs/format-tie-break';
import { boardOf, challengeKey, type Board } from '../../../account/progress/boards';
import { gameStatsOf, type GameStats } from '../../../account/progress/derive';
import type { Score } from '../../../account/progress/schema';
import { bestOn } from '../../../account/progress/scores';
import { useProgress } from '../../../account/use-progress';
import type { User } from '../../../account/user';

interface StatsProps {
  user: User;
  request: RunRequest;
}

interface Standing {
  readonly board: Board;
  readonly stats?: GameStats;
  readonly ranked?: Score;
  /** What a run on this page is measured against: on a seed, that challenge's best. */
  readonly toBeat?: Score;
}

function useStanding({ user, request: { mode, options, seed } }: StatsProps): Standing {
  const { game } = useGame();
  const progress = useProgress(user);
  const board = boardOf(game, mode, options);
  const ranked = bestOn(progress, board.key);
  const toBeat = seed === undefined ? ranked : progress.challenges[challengeKey(board, seed)];
  return { board, stats: gameStatsOf(progress, game.id), ranked, toBeat };
}

export function BestReadout(props: StatsProps): ReactNode {
  const { stats, toBeat } = useStanding(props);
  return stats && <Readout label="Best" value={toBeat?.score ?? '–'} />;
}

export function StatsPanel(props: StatsProps): ReactNode {
  const { board, stats, ranked } = useStanding(props);
  if (!stats) return null;
  return (
    <Panel title="Your Stats" icon={ChartColumn}>
      <Figures
        of={{
          ...(board.key !== boardOf(board.game, 'classic').key && { Mode: board.label }),
          'High Score': ranked?.score ?? 0,
          ...(ranked && { 'Tie-break': formatTieBreak(board, ranked) }),
          'Times Played': stats.timesPlayed,
          'Last Played': formatMoment(stats.lastPlayed),
        }}
      />
    </Panel>
  );
}
