import { useAtomValue } from 'jotai';
import { useState, type ReactNode } from 'react';
import { PausePanel } from '#game/panels/PausePanel.tsx';
import { useGame } from '#game/use-game.ts';
import { FailurePanel } from '#game/area/FailurePanel.tsx';
import { RebuildPanel } from '#game/panels/RebuildPanel.tsx';
import type { RunController } from '#game/run/controller.ts';
import type { Turn } from '../party';
import type { Party } from '../party-store';
import { HandOver } from './HandOver';
import { RoundResults } from './RoundResults';
import { useTurn } from './use-turn';

type Step = 'standings' | 'passing' | 'ready';

interface TurnPanelsProps {
  controller: RunController;
  party: Party;
  turn: Turn;
}

/** What lies over the field during one turn: the last round's standings, the hand-over, a pause. */
export function TurnPanels({ controller, party, turn }: TurnPanelsProps): ReactNode {
  const { atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const opensRound = turn.roundIndex > 0 && turn.round.results.length === 0;
  const [step, setStep] = useState<Step>(opensRound ? 'standings' : 'passing');
  const isBuilt = useTurn(controller, party, turn, step === 'ready');
  const isResuming = useAtomValue(controller.isResuming);
  const problem = useAtomValue(controller.problem);

  if (problem) return <FailurePanel error={new Error(problem)} onRetry={() => location.reload()} />;
  if (isResuming) return <RebuildPanel progress={controller.resuming} />;

  if (isBuilt && status === 'paused') return <PausePanel />;
  if (isBuilt && status === 'playing') return null;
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
      onStart={() => controller.start()}
    />
  );
}
