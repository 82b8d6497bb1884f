import { useAtomValue } from 'jotai';
import { useState, type ReactNode } from 'react';
import { PausePanel } from '#game/panels/PausePanel.tsx';
import { useGame } from '#game/use-game.ts';
import type { Turn } from '../party';
import type { Party } from '../party-store';
import { HandOver } from './HandOver';
import { RoundResults } from './RoundResults';
import { useTurn } from './use-turn';

type Step = 'standings' | 'passing' | 'ready';

/** What lies over the field during one turn: the last round's standings, the hand-over, a pause. */
export function TurnPanels({ party, turn }: { party: Party; turn: Turn }): ReactNode {
  const { bus, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const opensRound = turn.roundIndex > 0 && turn.round.results.length === 0;
  const [step, setStep] = useState<Step>(opensRound ? 'standings' : 'passing');
  const isBuilt = useTurn(party, turn, step === 'ready');

  if (isBuilt && status === 'paused') return <PausePanel />;
  if (party.saved || (isBuilt && status === 'playing')) return null;
  if (step === 'standings') {
    return (
      <RoundResults
        party={party}
        roundIndex={turn.roundIndex - 1}
        onNext={() => setStep('passing')}
      />
    );
  }
  return (
    <HandOver
      party={party}
      turn={turn}
      isReady={step === 'ready'}
      onReady={() => setStep('ready')}
      onStart={() => bus.emit('start')}
    />
  );
}
