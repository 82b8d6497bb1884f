import { useAtomValue } from 'jotai';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { pickMode } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { Overlay } from '../area/Overlay';
import { useGame } from '../use-game';
import { variantCodeIn } from '#runs/record/links.ts';
import type { OpenedVariant } from '#variants/variant.ts';
import { ButtonLink } from '#ui/Button.tsx';

/** With the code of the link that it came in, if it did. */
export type AskedVariant = OpenedVariant & { readonly code?: string };

interface Opened {
  readonly variant?: AskedVariant;
  readonly problem?: string;
}

function notLoaded(): never {
  throw new Error('Part of the page did not arrive. Check your connection, then reload.');
}

async function open(
  game: GameEntry,
  playable: Playable,
  mode: ModeId,
  slug?: string,
  code = '',
): Promise<AskedVariant> {
  if (slug) {
    const { loadShippedVariant } = await import('#variants/shipped-file.ts').catch(notLoaded);
    return loadShippedVariant(game, playable, slug, mode);
  }
  const { openVariant } = await import('#variants/link.ts').catch(notLoaded);
  return { ...openVariant(game, playable, code), code };
}

/** The variant that the address names by `#variant=` or `?variant=`. Only then is its code fetched. */
export function useVariant(): Opened & { readonly pending: boolean } {
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const { search, hash } = useLocation();
  const params = new URLSearchParams(search);
  const code = variantCodeIn(hash);
  const slug = (code === undefined && params.get('variant')) || undefined;
  const mode = pickMode(game, params.get('mode'));
  const asked = code ?? (slug && `${slug}/${mode}`);
  const [opened, setOpened] = useState<Opened & { asked: string }>();

  useEffect(() => {
    if (asked === undefined || !playable) return undefined;
    let isWanted = true;
    void open(game, playable, mode, slug, code)
      .then(
        (variant) => ({ variant }),
        ({ message }: Error) => ({ problem: message }),
      )
      .then((result) => isWanted && setOpened({ asked, ...result }));
    return () => void (isWanted = false);
  }, [game, playable, asked, mode, slug, code]);

  const { variant, problem }: Opened = (opened?.asked === asked && opened) || {};
  return { variant, problem, pending: asked !== undefined && !variant };
}

export function BadVariantLink({ problem }: { problem: string }): ReactNode {
  const params = new URLSearchParams(useLocation().search);
  params.delete('variant');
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
