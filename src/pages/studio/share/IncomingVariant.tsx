import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { ModeId } from '#kit/contract/entry.ts';
import { useGame } from '#game/use-game.ts';
import { completeVariant } from '#variants/fit.ts';
import { addVariant, hasSameContents } from '#variants/my-variants.ts';
import { useMyVariants } from '#variants/use-my-variants.ts';
import { variantInAddress } from '#variants/address.ts';
import type { Variant } from '#variants/format.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';

/**
 * Opens the variant that the address names, for remixing, and then takes it out of the address.
 * It asks first if that would replace edits that are kept nowhere else.
 */
export function IncomingVariant({ playable, editor, draft }: Studio): ReactNode {
  const { game } = useGame();
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const kept = useMyVariants();
  const [waiting, setWaiting] = useState<Variant>();
  const [problem, setProblem] = useState<string>();
  const { mode } = editor.subject;
  const canKeep = editor.levelFaults.length === 0;

  function close(): void {
    const params = new URLSearchParams(search);
    params.delete('variant');
    setWaiting(undefined);
    setProblem(undefined);
    void navigate({ search: params.toString() }, { replace: true });
  }

  function changeMode(wanted: ModeId): void {
    const params = new URLSearchParams(search);
    params.set('mode', wanted);
    void navigate({ search: params.toString(), hash }, { replace: true });
  }

  function open(variant: Variant): void {
    draft.load(variant);
    close();
  }

  const onArrival = useEffectEvent((found: Variant | undefined): void => {
    if (!found) return;
    const variant = completeVariant(game, playable, found);
    if (variant.mode !== mode) return changeMode(variant.mode);
    const isKept = canKeep && [variant, ...kept].some((one) => hasSameContents(one, draft.variant));
    if (!editor.isEdited || isKept) open(variant);
    else setWaiting(variant);
  });

  const slug = new URLSearchParams(search).get('variant');
  useEffect(() => {
    let isWanted = true;
    variantInAddress(game, playable, mode, slug, hash)
      .then((found) => isWanted && onArrival(found))
      .catch(({ message }: Error) => isWanted && setProblem(message));
    return () => void (isWanted = false);
  }, [game, playable, mode, slug, hash]);

  if (problem !== undefined) {
    return (
      <Dialog title="This variant cannot be opened" onClose={close}>
        <p className={panel.problem}>{problem}</p>
      </Dialog>
    );
  }
  if (!waiting) return null;
  const keepAndOpen = (): void => {
    addVariant(draft.variant);
    open(waiting);
  };
  return (
    <Dialog
      title="Replace your edits?"
      onClose={close}
      actions={
        <>
          {canKeep && (
            <Button variant="primary" onClick={keepAndOpen}>
              Keep them in My variants first
            </Button>
          )}
          <Button onClick={() => open(waiting)}>Replace them</Button>
        </>
      }
    >
      <p className={panel.question}>
        You have edits to {game.title} that are not kept. Opening{' '}
        {waiting.name ? `“${waiting.name}”` : 'this variant'} replaces them.
      </p>
    </Dialog>
  );
}
