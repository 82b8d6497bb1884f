import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { useGame } from '#game/use-game.ts';
import { variantCodeIn } from '#runs/record/links.ts';
import { variantInAddress } from '#variants/address.ts';
import { designStore } from '#variants/design-store.ts';
import { completeVariant } from '#variants/fit.ts';
import type { Variant } from '#variants/format.ts';
import { contentsOf } from '#variants/my-variants.ts';
import { Dialog } from '#ui/Dialog.tsx';
import panel from '../panel.module.css';

interface DesignAddressProps {
  mode: ModeId;
  playable: Playable;
  /** Of the open design. */
  id: string;
}

/**
 * Names the open design in the address, so that each tab comes back to its own. A variant in the
 * address becomes a new design, which takes its place there.
 */
export function DesignAddress({ mode, playable, id }: DesignAddressProps): ReactNode {
  const { game } = useGame();
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<string>();
  const params = new URLSearchParams(search);
  const slug = params.get('variant');

  function go(changes: Record<string, string>): void {
    const { variant: _taken, ...others } = Object.fromEntries(params);
    const next = new URLSearchParams({ ...others, ...changes });
    void navigate({ search: next.toString() }, { replace: true });
  }

  const remix = useEffectEvent((found: Variant): void => {
    const design = designStore.edit(contentsOf(completeVariant(game, playable, found)));
    go({ ...(design.mode !== mode && { mode: design.mode }), design: design.id });
  });
  useEffect(() => {
    let isWanted = true;
    variantInAddress(game, playable, mode, slug, hash)
      .then((found) => isWanted && found && remix(found))
      .catch(({ message }: Error) => isWanted && setProblem(message));
    return () => void (isWanted = false);
  }, [game, playable, mode, slug, hash]);

  const isRemixing = Boolean(slug) || variantCodeIn(hash) !== undefined;
  const needsName = !isRemixing && designStore.known.has(id) && params.get('design') !== id;
  const name = useEffectEvent(() => go({ design: id }));
  useEffect(() => {
    if (needsName) name();
  }, [needsName, id, search]);

  function close(): void {
    setProblem(undefined);
    go({});
  }

  return (
    problem !== undefined && (
      <Dialog title="This variant cannot be opened" onClose={close}>
        <p className={panel.problem}>{problem}</p>
      </Dialog>
    )
  );
}
