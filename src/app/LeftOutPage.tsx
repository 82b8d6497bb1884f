import { Gamepad2, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

/** For a link to a game that site.json leaves out. */
export function LeftOutPage(): ReactNode {
  usePageTitle('Game not here');
  return (
    <EmptyState
      icon={Unplug}
      heading="h1"
      title="This arcade does not have that game"
      text="Any scores, saves and designs that you have for it are kept, in case it comes back."
    >
      <ButtonLink to="/games" variant="primary" icon={Gamepad2}>
        Browse Games
      </ButtonLink>
    </EmptyState>
  );
}
