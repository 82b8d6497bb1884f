import { useEffect, useState, type ReactNode } from 'react';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { thumbnailOf } from '#kit/contract/modes.ts';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import type { RunTerms } from '#runs/record/record.ts';

type Played = NonNullable<RunTerms['variant']>;

async function pictureOf(
  game: GameEntry,
  mode: ModeId,
  slug: string | undefined,
  code: string | undefined,
): Promise<string | undefined> {
  if (slug) {
    const { findShippedVariant } = await import('#variants/shipped.ts');
    return findShippedVariant(game.id, slug, mode)?.picture;
  }
  if (!code) return undefined;
  const [{ readVariantLink }, { loadCover }] = await Promise.all([
    import('#variants/link.ts'),
    import('#variants/variant-cover.ts'),
  ]);
  return loadCover(game, readVariantLink(game, code));
}

/** A variant's own picture. It is hidden until that is drawn, and the game's if it cannot be. */
export function VariantArt(props: { game: GameEntry; mode: ModeId; variant: Played }): ReactNode {
  const { game, mode, variant } = props;
  const [slug, code] = [variant.shipped ? variant.id : undefined, variant.code];
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    void pictureOf(game, mode, slug, code)
      .catch(() => undefined)
      .then((own) => isWanted && setPicture(own ?? thumbnailOf(game, mode)));
    return () => void (isWanted = false);
  }, [game, mode, slug, code]);
  return <Thumbnail game={game} src={picture} style={{ opacity: picture ? 1 : 0 }} />;
}
