import { useAtomValue, useStore } from 'jotai';
import { Flag, Gamepad2, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { isTwoPlayer, modeOf } from '#kit/contract/modes.ts';
import { useGame } from '#game/use-game.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { playPath, raceTarget } from '#runs/record/links.ts';
import type { OpenedReplay } from '#runs/replay/open-replay.ts';
import type { Verification } from './use-verification';

interface PlayOnProps {
  replay: OpenedReplay;
  verification: Verification;
}

/** A run that playback does not bear out, or a two-player match, leaves only its seed to play. */
export function BeatButton({
  replay: { game, code, recording },
  verification,
}: PlayOnProps): ReactNode {
  const { mode, options, seed } = recording.setup;
  const raceable = verification.state !== 'unverified' && !isTwoPlayer(modeOf(game, mode), options);
  return raceable ? (
    <ButtonLink {...raceTarget(game, code)} variant="primary" icon={Flag}>
      Beat this run
    </ButtonLink>
  ) : (
    <ButtonLink to={playPath(game, { mode, seed })} variant="primary" icon={Play}>
      Play This Seed
    </ButtonLink>
  );
}

export function TakeOverButton({ replay, verification }: PlayOnProps): ReactNode {
  const { game, atoms } = useGame();
  const store = useStore();
  const navigate = useNavigate();
  const over = useAtomValue(atoms.tick) >= replay.recording.ticks;

  function takeOver(): void {
    const { to, state } = raceTarget(game, replay.code, store.get(atoms.tick));
    void navigate(to, { state });
  }

  return (
    <Button icon={Gamepad2} disabled={over || verification.state !== 'verified'} onClick={takeOver}>
      Take over from here
    </Button>
  );
}
