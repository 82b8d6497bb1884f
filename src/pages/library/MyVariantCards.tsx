import { SlidersHorizontal } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { MODE_NAMES, type GameEntry } from '#kit/contract/entry.ts';
import styles from '#catalogue/GameGrid.module.css';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { VariantCard } from '#catalogue/VariantCard.tsx';
import { playPath } from '#runs/record/links.ts';
import { NO_COVER } from '#variants/cover.ts';
import { loadCover } from '#variants/variant-cover.ts';
import { titleOf, type Design } from '#variants/design.ts';
import { DesignMenu } from '#variants/DesignMenu.tsx';
import { studioPath, variantOf } from '#variants/my-variants.ts';
import { variantFragment } from '#variants/link.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { awaitsConfirming } from '#variants/word-layout.ts';
import { selectVariants } from './library-query';

/** Tells apart designs of one name. One from an earlier release has its place in a list for a date. */
function edited({ editedAt }: Design): string {
  const when = new Date(editedAt);
  const shown = when.toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  return when.getFullYear() > 1970 ? `Edited ${shown}` : '';
}

function Card({ game, design }: { game: GameEntry; design: Design }): ReactNode {
  const variant = useMemo(() => variantOf(game, design), [game, design]);
  const { name, mode } = variant;
  const fragment = useMemo(() => variantFragment(game, variant), [game, variant]);
  const [picture, setPicture] = useState<string | null>();
  useEffect(() => {
    loadCover(game, variant).then(setPicture, () => setPicture(null));
  }, [game, variant]);

  return (
    <VariantCard
      game={game}
      variant={{ ...variant, description: variant.description || edited(design) }}
      kind={game.modes.deluxe ? MODE_NAMES[mode] : 'variant'}
      // A design with faults has no picture and cannot be played. The studio shows what to mend.
      to={
        picture === null || awaitsConfirming(design.details)
          ? studioPath(design)
          : playPath(game, { mode }) + fragment
      }
      picture={picture ?? (picture !== null && variant.look ? NO_COVER : undefined)}
    >
      <ButtonLink
        to={studioPath(design)}
        variant="quiet"
        icon={SlidersHorizontal}
        aria-label={`Edit ${name}`}
      >
        Edit
      </ButtonLink>
      <DesignMenu game={game} design={design} />
    </VariantCard>
  );
}

interface MyVariantCardsProps {
  designs: readonly Design[];
  query: LibraryQuery;
}

export default function MyVariantCards({ designs, query }: MyVariantCardsProps): ReactNode {
  const labels = designs.map((design) => ({
    design,
    game: design.game,
    name: titleOf(design),
    description: design.details.description,
  }));
  const found = selectVariants(labels, query);
  if (found.length === 0) return null;
  return (
    <ul className={styles.grid}>
      {found.map(([{ design }, game]) => (
        <Card key={design.id} game={game} design={design} />
      ))}
    </ul>
  );
}
