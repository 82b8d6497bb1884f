import type { ReactNode } from 'react';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { lateComponent } from '#lib/late.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { useGame } from '../use-game';

export const VariantPoster = lateComponent(async () => (await import('./VariantPoster')).default);

/** `picture` is a remix's, which the build has drawn. */
export function Poster({ terms, picture }: { terms: RunTerms; picture?: string }): ReactNode {
  const { game } = useGame();
  if (terms.variant && !picture) return <VariantPoster />;
  return <Thumbnail game={game} mode={terms.mode} src={picture} loading="eager" />;
}
