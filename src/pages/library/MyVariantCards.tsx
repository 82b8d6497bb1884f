import { SlidersHorizontal, Trash2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { MODE_NAMES, type GameEntry } from '#kit/contract/entry.ts';
import styles from '#catalogue/GameGrid.module.css';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { VariantCard } from '#catalogue/VariantCard.tsx';
import { playPath } from '#runs/record/links.ts';
import { deleteVariant } from '#variants/my-variants.ts';
import { useMyVariants } from '#variants/use-my-variants.ts';
import type { Variant } from '#variants/format.ts';
import { variantFragment } from '#variants/link.ts';
import { ButtonLink, IconButton } from '#ui/Button.tsx';
import { selectVariants } from './library-query';
import { coverOf } from './variant-cover';

function Card({ game, variant }: { game: GameEntry; variant: Variant }): ReactNode {
  const { name, mode } = variant;
  const fragment = useMemo(() => variantFragment(game, variant), [game, variant]);
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    // A variant that no longer fits its game keeps the game's picture, and says why when opened.
    coverOf(game, variant).then(setPicture, () => setPicture(undefined));
  }, [game, variant]);

  return (
    <VariantCard
      game={game}
      variant={variant}
      kind={game.modes.deluxe ? MODE_NAMES[mode] : 'variant'}
      to={playPath(game, { mode }) + fragment}
      picture={picture}
    >
      <ButtonLink
        to={`/tune/${game.id}?mode=${mode}${fragment}`}
        variant="quiet"
        icon={SlidersHorizontal}
        aria-label={`Remix ${name}`}
      >
        Remix
      </ButtonLink>
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => deleteVariant(variant)} />
    </VariantCard>
  );
}

export default function MyVariantCards({ query }: { query: LibraryQuery }): ReactNode {
  const found = selectVariants(useMyVariants(), query);
  if (found.length === 0) return null;
  return (
    <ul className={styles.grid}>
      {found.map(([variant, game]) => (
        <Card key={`${game.id}/${variant.mode}/${variant.name}`} game={game} variant={variant} />
      ))}
    </ul>
  );
}
