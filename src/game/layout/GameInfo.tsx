import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { Panel } from '#ui/Panel.tsx';
import { Facts } from '#ui/Facts.tsx';
import { SAMPLE_FIGURES } from '#lib/site.ts';

export function GameInfo({ game }: { game: GameEntry }): ReactNode {
  const rating = game.rating === undefined ? 'Not rated yet' : `${game.rating.toFixed(1)} / 5`;
  return (
    <Panel title="Game Info" icon={Info}>
      <Facts
        rows={[
          ['Category', game.category],
          ['Difficulty', game.difficulty],
          ['Players', game.players],
          ['Time', game.estimatedTime],
          ...(SAMPLE_FIGURES ? [['Rating', rating] as const] : []),
        ]}
      />
    </Panel>
  );
}
