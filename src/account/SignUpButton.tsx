import type { ReactNode } from 'react';
import { ButtonLink } from '#ui/Button.tsx';
import { SIGN_UP_LINK } from './sign-up-link';
import { useAuth } from './AuthProvider';

/** An invitation that only a signed-out visitor sees. */
export function SignUpButton({ children }: { children: string }): ReactNode {
  return (
    !useAuth().user && (
      <ButtonLink {...SIGN_UP_LINK} size="large" className="needs-no-user">
        {children}
      </ButtonLink>
    )
  );
}
