import { Gamepad2, Ghost } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { ButtonLink } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function NotFoundPage(): ReactNode {
  usePageTitle('Page not found');
  // Some apps percent-encode the # of a replay link, which turns its code into part of the path.
  const code = /^\/replay%(?:25)?23(.*)/.exec(useLocation().pathname)?.[1];
  if (code) return <Navigate to={`/replay#${code}`} replace />;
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
