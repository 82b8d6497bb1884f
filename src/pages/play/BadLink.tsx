import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Overlay } from '#game/area/Overlay.tsx';
import type { RunSource } from '#runs/record/record.ts';
import { watchTarget } from '#runs/record/links.ts';
import { ButtonLink } from '#ui/Button.tsx';

/** A run that cannot be raced goes to the replay page, which says why. */
export function BadLink({ source, problem }: { source: RunSource; problem: string }): ReactNode {
  const params = new URLSearchParams(useLocation().search);
  if (source.kind === 'race') return <Navigate {...watchTarget(source.rival.code)} replace />;
  for (const name of ['variant', 'level', 'bot']) params.delete(name);
  return (
    <Overlay role="alert">
      <h2>This link cannot be played</h2>
      <p>{problem}</p>
      <ButtonLink to={{ search: params.toString() }} replace variant="primary">
        Play the standard game
      </ButtonLink>
    </Overlay>
  );
}
