import type { ReactNode } from 'react';
import styles from '#catalogue/GameGrid.module.css';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { VariantCard } from '#catalogue/VariantCard.tsx';
import { SHIPPED_VARIANTS } from '#variants/shipped.ts';
import { playPath } from '#runs/record/links.ts';
import { selectVariants } from './library-query';
import { Shelf } from './Shelf';

const REMIXES = SHIPPED_VARIANTS.filter(({ remix }) => remix);

export function Remixes({ query }: { query: LibraryQuery }): ReactNode {
  const found = selectVariants(REMIXES, query);
  if (found.length === 0) return null;
  return (
    <Shelf
      id="remixes"
      title="Remixes"
      text="The games you know, with new rules, levels and looks."
    >
      <ul className={styles.grid}>
        {found.map(([remix, game]) => (
          <VariantCard
            key={`${game.id}/${remix.file}`}
            game={game}
            variant={remix}
            kind="remix"
            to={playPath(game, { variant: remix.slug, mode: remix.mode })}
            picture={remix.picture}
          />
        ))}
      </ul>
    </Shelf>
  );
}
