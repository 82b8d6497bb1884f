import type { ReactNode } from 'react';
import styles from '#catalogue/GameGrid.module.css';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { VariantCard } from '#catalogue/VariantCard.tsx';
import { playPath } from '#runs/record/links.ts';
import { findShippedVariant, SHIPPED_VARIANTS } from '#variants/shipped.ts';
import { isFound, selectVariants } from './library-query';
import { Shelf } from './Shelf';

// Where both modes have one, the game's menu leads from Classic's to the other.
const RULES = SHIPPED_VARIANTS.filter(
  (one) => !one.remix && one === findShippedVariant(one.game, one.slug, 'classic'),
);

/** Easy, Sprint and the like, for a search that names them. */
export function OtherRules({ query }: { query: LibraryQuery }): ReactNode {
  const named = RULES.filter(({ name }) => query.q.trim() && isFound(query, [name]));
  const found = selectVariants(named, query);
  if (found.length === 0) return null;
  return (
    <Shelf id="rules" title="More ways to play" text="The same games, on other terms.">
      <ul className={styles.grid}>
        {found.map(([variant, game]) => (
          <VariantCard
            key={`${game.id}/${variant.file}`}
            game={game}
            variant={{ ...variant, name: `${game.title}: ${variant.name}` }}
            kind="variant"
            to={playPath(game, { variant: variant.slug, mode: variant.mode })}
          />
        ))}
      </ul>
    </Shelf>
  );
}
