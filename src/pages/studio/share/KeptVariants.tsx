import { Bookmark, Check, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { withLegacy } from '#variants/fit.ts';
import {
  deleteVariant,
  hasSameContents,
  hasSameName,
  keptMessage,
  replaceVariant,
} from '#variants/my-variants.ts';
import { useMyVariants } from '#variants/use-my-variants.ts';
import type { Variant } from '#variants/format.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { useAttempt } from './use-attempt';

/** The personal variants of this game and mode. */
export function KeptVariants({ playable, editor, draft }: Studio): ReactNode {
  const { variant } = draft;
  const kept = useMyVariants().filter(
    ({ game, mode }) => game === variant.game && mode === variant.mode,
  );
  const [attempt, feedback] = useAttempt();

  function keep(): string {
    if (!variant.name) throw new Error('Give the variant a name first.');
    return keptMessage(replaceVariant(variant));
  }

  function load(chosen: Variant): string {
    draft.load(withLegacy(playable, chosen));
    return `Loaded “${chosen.name}”.`;
  }

  return (
    <section className={panel.stack}>
      <h2>My variants</h2>
      <Button
        icon={Bookmark}
        disabled={editor.levelFaults.length > 0}
        className={panel.wraps}
        onClick={() => attempt(keep)}
      >
        {kept.some((one) => hasSameName(one, variant))
          ? `Replace “${variant.name}”`
          : 'Keep in My variants'}
      </Button>
      {feedback}
      {kept.length === 0 && (
        <p className={panel.note}>They stay in this browser, and are listed in the library.</p>
      )}
      {kept.map((one) => {
        const isInUse = hasSameContents(one, variant);
        return (
          <div key={one.name} className={panel.line}>
            <Button
              icon={isInUse ? Check : undefined}
              aria-label={`Load ${one.name}`}
              aria-current={isInUse}
              className={panel.name}
              onClick={() => attempt(() => load(one))}
            >
              {one.name}
            </Button>
            <IconButton
              icon={Trash2}
              label={`Delete ${one.name}`}
              onClick={() => deleteVariant(one)}
            />
          </div>
        );
      })}
    </section>
  );
}
