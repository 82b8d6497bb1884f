import { useAtomValue } from 'jotai';
import { Bookmark, BookmarkCheck, SlidersHorizontal } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { levelSpecOf } from '#kit/levels/spec.ts';
import type { Look } from '#kit/look/look.ts';
import { useGame } from '#game/use-game.ts';
import { levelsToHold } from '#variants/fit.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import type { Design } from '#variants/design.ts';
import { designStore } from '#variants/design-store.ts';
import { keepVariant, variantOf } from '#variants/my-variants.ts';
import { useDesigns } from '#variants/use-designs.ts';
import type { VariantInfo } from '#variants/variant.ts';
import { makeVariant, type Variant } from '#variants/format.ts';
import { variantFragment } from '#variants/link.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';

function playText({ mode, options, values, levels, look }: Variant): string {
  const sorted = (record: object): string[] => Object.entries(record).map(String).sort();
  return JSON.stringify([mode, levels, look, sorted(options), sorted(values)]);
}

/** Keep and Remix. They go by the run itself, so they serve a race or a continued run too. */
export function VariantActions({ info, look }: { info: VariantInfo; look?: Look }): ReactNode {
  const { game, atoms } = useGame();
  const setup = useAtomValue(atoms.setup);
  const playable = useAtomValue(atoms.mounted)?.playable;
  const designs = useDesigns();
  const seed = useSearchParams()[0].get('seed');
  const { name, description, difficulty, author, objective } = info;

  const [variant, fragment] = useMemo(() => {
    if (!setup || !playable) return [];
    const { mode, options } = setup;
    const values = tunableValues(playable.schema, mode, setup.tuning);
    const played = setup.levels ?? levelSpecOf(playable, mode).released;
    const levels = levelsToHold(game, playable, mode, played);
    const made = makeVariant(game, mode, {
      name,
      description,
      difficulty,
      author,
      objective,
      look: look && { pictures: look.pictures, sounds: look.sounds },
      options,
      values,
      levels,
    });
    return [made, variantFragment(game, made)];
  }, [game, playable, setup, name, description, difficulty, author, objective, look]);
  const isAmong = useCallback(
    (list: readonly Design[] = []): boolean => {
      const text = variant && playText(variant);
      return list.some((one) => one.game === game.id && playText(variantOf(game, one)) === text);
    },
    [game, variant],
  );
  const isKept = useMemo(() => isAmong(designs), [isAmong, designs]);
  if (!variant) return null;

  // The second of two quick presses comes before the first has been saved.
  const keep = (): void => void (isAmong(designStore.list) || keepVariant(variant));
  const query = new URLSearchParams({ mode: variant.mode, ...(seed && { seed }) });
  return (
    <>
      <Button
        icon={isKept ? BookmarkCheck : Bookmark}
        aria-disabled={isKept}
        onClick={isKept ? undefined : keep}
      >
        {isKept ? 'Kept in My variants' : 'Keep in My variants'}
      </Button>
      <ButtonLink to={`/tune/${game.id}?${query}${fragment}`} icon={SlidersHorizontal}>
        Remix in the studio
      </ButtonLink>
    </>
  );
}
