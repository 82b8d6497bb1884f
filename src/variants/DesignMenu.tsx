import { Copy, Download, Ellipsis, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { fileSlugOf } from '#lib/slug.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { titleOf, type Design } from './design';
import styles from './DesignMenu.module.css';
import { downloadDesigns } from './designs-file';
import { downloadVariant } from './file';
import { completeVariant, withLegacy } from './fit';
import { deleteDesign, duplicateDesign, renameDesign, variantOf } from './my-variants';
import { MAX_VARIANT_NAME } from './variant';
import { awaitsConfirming } from './word-layout';

/** A variant's file would be refused if it had faults, so such a design goes as it is stored. */
async function exportDesign(game: GameEntry, design: Design): Promise<void> {
  const asStored = (): void => downloadDesigns([design], fileSlugOf(titleOf(design)));
  if (awaitsConfirming(design.details)) return asStored();
  try {
    const { default: data } = await game.load();
    downloadVariant(completeVariant(game, data, withLegacy(data, variantOf(game, design))));
  } catch {
    asStored();
  }
}

/** Rename, duplicate, export and delete, behind one button. */
export function DesignMenu({ game, design }: { game: GameEntry; design: Design }): ReactNode {
  /** As it is typed, while the dialog is open. */
  const [name, setName] = useState<string>();
  const nameId = useId();
  const close = (): void => setName(undefined);
  const closing = (action: () => unknown) => (): void => {
    close();
    action();
  };

  return (
    <>
      <IconButton
        icon={Ellipsis}
        label={`More for ${titleOf(design)}`}
        onClick={() => setName(design.details.name)}
      />
      {name !== undefined && (
        <Dialog
          title="Your variant"
          onClose={close}
          actions={
            <>
              <Button icon={Copy} onClick={closing(() => duplicateDesign(design))}>
                Duplicate
              </Button>
              <Button icon={Download} onClick={closing(() => exportDesign(game, design))}>
                Export
              </Button>
              <Button icon={Trash2} onClick={closing(() => deleteDesign(design.id))}>
                Delete
              </Button>
            </>
          }
        >
          <form
            className={styles.form}
            onSubmit={(event) => {
              event.preventDefault();
              const entered = event.currentTarget.querySelector('input')?.value ?? name;
              if (entered !== name) renameDesign(design.id, entered);
              close();
            }}
          >
            <label htmlFor={nameId}>Rename</label>
            <input
              id={nameId}
              type="text"
              autoComplete="off"
              placeholder="Untitled"
              maxLength={MAX_VARIANT_NAME}
              value={name}
              onChange={({ target }) => {
                setName(target.value);
                renameDesign(design.id, target.value);
              }}
            />
          </form>
        </Dialog>
      )}
    </>
  );
}
