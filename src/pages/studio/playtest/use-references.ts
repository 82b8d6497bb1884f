import { useGame } from '#game/use-game.ts';
import { variantsOf } from '#variants/shipped.ts';
import { fitVariant, withLegacy } from '#variants/fit.ts';
import { loadShippedVariant } from '#variants/shipped-file.ts';
import { titleOf } from '#variants/design.ts';
import { variantOf } from '#variants/my-variants.ts';
import { useDesigns } from '#variants/use-designs.ts';
import type { OpenedVariant } from '#variants/variant.ts';
import type { Studio } from '../studio';
import type { Design } from './use-bot-setup';

/** Something that a playtest compares the edited game with. */
export interface Reference {
  readonly value: string;
  readonly label: string;
  /** Heads its column. */
  readonly name: string;
  readonly open: () => Design | Promise<Design>;
}

/** The defaults, the previous attempt if there was one, then the designer's and the shipped variants. */
export function useReferences(
  { playable, editor, choices }: Studio,
  previous: Design | undefined,
): [Reference, ...Reference[]] {
  const { game } = useGame();
  const { mode } = editor.subject;
  const designOf = ({ options, tuning, levels }: OpenedVariant): Design => ({
    options: { ...choices.options, ...options },
    tuning,
    levels,
  });

  const attempt = previous && {
    value: 'previous',
    label: 'Previous attempt',
    name: 'Previous',
    open: () => previous,
  };
  const kept = (useDesigns() ?? [])
    .filter((one) => one.game === game.id && one.mode === mode && one.id !== editor.designId)
    .map((one) => ({
      value: `kept:${one.id}`,
      label: `My variant: ${titleOf(one)}`,
      name: titleOf(one),
      open: () => designOf(fitVariant(game, playable, withLegacy(playable, variantOf(game, one)))),
    }));
  const shipped = variantsOf(game.id)
    .filter((variant) => variant.mode === mode)
    .map(({ slug, name }) => ({
      value: `shipped:${slug}`,
      label: name,
      name,
      open: async () => designOf(await loadShippedVariant(game, playable, slug, mode)),
    }));
  return [
    {
      value: 'defaults',
      label: 'Defaults',
      name: 'Default',
      open: () => ({ options: choices.options, tuning: editor.defaults }),
    },
    ...(attempt ? [attempt] : []),
    ...kept,
    ...shipped,
  ];
}
