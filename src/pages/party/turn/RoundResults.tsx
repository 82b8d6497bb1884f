import { useId, type ReactNode } from 'react';
import { Overlay } from '#game/area/Overlay.tsx';
import { useGame } from '#game/use-game.ts';
import { GuardedButton } from '../GuardedButton';
import type { Party } from '../party-store';
import { StandingsTable } from '../results/StandingsTable';
import { describeLastTurn, describeWinners } from '../sentences';
import { leadersOf } from '../standings';
import styles from './Cards.module.css';

interface RoundResultsProps {
  party: Party;
  /** Of the round that has just ended. The next one's game loads behind this card. */
  roundIndex: number;
  onNext: () => void;
}

export function RoundResults({ party, roundIndex, onNext }: RoundResultsProps): ReactNode {
  const { game } = useGame();
  const id = useId();
  return (
    <Overlay
      role="group"
      aria-labelledby={id}
      className={styles.card}
      actions={<GuardedButton onClick={onNext}>Next: {game.title}</GuardedButton>}
    >
      <p className={styles.lastTurn}>{describeLastTurn(party, roundIndex)}</p>
      <h2 id={id}>
        {describeWinners(party, leadersOf(party, roundIndex), `round ${roundIndex + 1}`)}
      </h2>
      <StandingsTable party={party} roundIndexes={[roundIndex]} />
    </Overlay>
  );
}
