import { useState, type ReactNode } from 'react';
import type { ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { useGame } from '#game/use-game.ts';
import { designStore } from '#variants/design-store.ts';
import { useDesigns } from '#variants/use-designs.ts';
import { pickDesign } from './editor/pick-design';
import { useParam } from './run/use-studio-choices';
import { DesignAddress } from './share/DesignAddress';
import { useCommitOnLeaving } from './use-commit-on-leaving';
import { Workbench } from './Workbench';

/** The workbench, on the design that the address names or else the last edited. */
export function OpenDesign({ mode, playable }: { mode: ModeId; playable: Playable }): ReactNode {
  const { game } = useGame();
  const [named] = useParam('design');
  const [open, setOpen] = useState<{ mode: ModeId; id: string }>();
  useCommitOnLeaving();
  if (!useDesigns()) return null;

  const id = pickDesign(designStore, game.id, mode, [
    named,
    open?.mode === mode ? open.id : undefined,
  ]);
  if (id !== open?.id || mode !== open.mode) setOpen({ mode, id });
  return (
    <>
      <DesignAddress mode={mode} playable={playable} id={id} />
      <Workbench key={`${mode} ${id}`} mode={mode} playable={playable} designId={id} />
    </>
  );
}
