import { ArrowLeft } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useHydrated } from '#lib/use-hydrated.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { lastLibraryVisit } from './library-visit';

/** A link to the library as it was left: its search, filter, order, view and scroll. */
export function BackToGames(props: Omit<ComponentProps<typeof ButtonLink>, 'to'>): ReactNode {
  const { search, scrollY } = (useHydrated() && lastLibraryVisit()) || {};
  return (
    <ButtonLink to={{ pathname: '/games', search }} state={{ scrollY }} icon={ArrowLeft} {...props}>
      <span>Back to Games</span>
    </ButtonLink>
  );
}
