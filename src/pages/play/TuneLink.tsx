import { SlidersHorizontal } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useGame } from '#game/use-game.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { ButtonLink } from '#ui/Button.tsx';
import styles from './TuneLink.module.css';
import type * as Chunk from './VariantActions';
import { warnUnloaded } from '#game/menu/warn-unloaded.ts';

/** Leads to the studio: with the variant being played, if there is one. */
export function TuneLink({ terms: { mode, variant } }: { terms: RunTerms }): ReactNode {
  const { game } = useGame();
  const [chunk, setChunk] = useState<typeof Chunk>();
  const isVariant = variant !== undefined;
  useEffect(() => {
    if (isVariant) import('./VariantActions').then(setChunk, warnUnloaded);
  }, [isVariant]);

  const to = `/tune/${game.id}${mode === 'classic' ? '' : `?mode=${mode}`}`;
  return (
    <div className={styles.links}>
      {variant ? (
        chunk && <chunk.VariantActions info={variant} />
      ) : (
        <ButtonLink to={to} icon={SlidersHorizontal}>
          Tune this game
        </ButtonLink>
      )}
    </div>
  );
}
