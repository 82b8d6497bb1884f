import { Gamepad2, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { EndPartyButton } from './turn/EndPartyButton';

/** For a site that leaves out every party game or, with `isWaiting`, that of the next turn. */
export function NoParty({ isWaiting }: { isWaiting?: boolean }): ReactNode {
  return (
    <EmptyState
      icon={Unplug}
      heading="h1"
      title={isWaiting ? 'This arcade does not have your next game' : 'This arcade has no party'}
      text={
        isWaiting
          ? 'Your party is kept, and goes on if the game comes back. To start another, end this one.'
          : 'None of its games is played in turns against the clock.'
      }
    >
      <ButtonLink to="/games" variant="primary" icon={Gamepad2}>
        Browse Games
      </ButtonLink>
      {isWaiting && <EndPartyButton hasText />}
    </EmptyState>
  );
}
