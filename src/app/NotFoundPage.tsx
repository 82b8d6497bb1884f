import { Gamepad2, Ghost } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function NotFoundPage(): ReactNode {
  usePageTitle('Page not found');
  return (
    <EmptyState
      icon={Ghost}
      heading="h1"
      title="Page not found"
      text="There is nothing at this address. The link may be mistyped or out of date."
    >
      <ButtonLink to="/games" variant="primary" icon={Gamepad2}>
        Browse Games
      </ButtonLink>
      <ButtonLink to="/">Back to Home</ButtonLink>
    </EmptyState>
  );
}
