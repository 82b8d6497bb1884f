import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode } from 'react';
import type { Run } from '#game/run/resolve.ts';
import { useGame } from '#game/use-game.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { ButtonLink } from '#ui/Button.tsx';
import styles from './TuneLink.module.css';
import { lateComponent } from '#lib/late.ts';

const VariantActions = lateComponent(async () => (await import('./VariantActions')).VariantActions);

/** Leads to the studio: with the variant being played, if there is one. */
export function TuneLink({ terms, run }: { terms: RunTerms; run?: Run }): ReactNode {
  const { mode, variant } = terms;
  const { game } = useGame();

  const to = `/tune/${game.id}${mode === 'classic' ? '' : `?mode=${mode}`}`;
  return (
    <div className={styles.links}>
      {variant ? (
        <VariantActions info={variant} look={run?.look} />
      ) : (
        <ButtonLink to={to} icon={SlidersHorizontal}>
          Tune this game
        </ButtonLink>
      )}
    </div>
  );
}
