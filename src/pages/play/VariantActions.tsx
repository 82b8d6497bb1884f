import { useAtomValue } from 'jotai';
import { Bookmark, BookmarkCheck, SlidersHorizontal } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { levelSpecOf } from '#kit/levels/spec.ts';
import { useGame } from '#game/use-game.ts';
import { showNotice } from '#lib/notices.ts';
import { levelsToHold } from '#variants/fit.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import { addVariant, hasSameContents, keptMessage } from '#variants/my-variants.ts';
import { useMyVariants } from '#variants/use-my-variants.ts';
import type { VariantInfo } from '#variants/variant.ts';
import { makeVariant } from '#variants/format.ts';
import { variantFragment } from '#variants/link.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';

/** Keep and Remix. They go by the run itself, so they serve a race or a continued run too. */
export function VariantActions({ info }: { info: VariantInfo }): ReactNode {
  const { game, atoms } = useGame();
  const setup = useAtomValue(atoms.setup);
  const playable = useAtomValue(atoms.mounted)?.playable;
  const kept = useMyVariants();
  const { name, description, difficulty } = info;

  const [variant, fragment] = useMemo(() => {
    if (!setup || !playable) return [];
    const { mode, options } = setup;
    const values = tunableValues(playable.schema, mode, setup.tuning);
    const played = setup.levels ?? levelSpecOf(playable, mode)?.released;
    const levels = levelsToHold(game, playable, mode, played);
    const made = makeVariant(game, mode, {
      name,
      description,
      difficulty,
      options,
      values,
      levels,
    });
    return [made, variantFragment(game, made)];
  }, [game, playable, setup, name, description, difficulty]);
  if (!variant) return null;

  const isKept = kept.some((one) => hasSameContents(one, variant));
  const keep = (): void =>
    showNotice({ id: 'variant-kept', text: keptMessage(addVariant(variant)) });
  return (
    <>
      <Button
        icon={isKept ? BookmarkCheck : Bookmark}
        aria-disabled={isKept}
        onClick={isKept ? undefined : keep}
      >
        {isKept ? 'Kept in My variants' : 'Keep in My variants'}
      </Button>
      <ButtonLink to={`/tune/${game.id}?mode=${variant.mode}${fragment}`} icon={SlidersHorizontal}>
        Remix in the studio
      </ButtonLink>
    </>
  );
}
