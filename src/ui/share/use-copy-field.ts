import { useState, type FocusEvent } from 'react';
import { useCopy } from './use-copy';

type Field = HTMLInputElement | HTMLTextAreaElement;

interface CopyField {
  /** Props for the field that shows the text. */
  readonly field: {
    readonly ref: (field: Field | null) => void;
    readonly readOnly: true;
    readonly value: string;
    readonly onFocus: (event: FocusEvent<Field>) => void;
  };
  readonly copy: () => void;
  readonly state?: 'copied' | 'selected';
}

/** A text to copy from a field. `copiedBefore` is what the press that opened the dialog copied. */
export function useCopyField(text: string, copiedBefore?: string): CopyField {
  const [element, setElement] = useState<Field | null>(null);
  const [copied, copyText] = useCopy();
  const [byHand, setByHand] = useState<{ text: string; state: CopyField['state'] }>();

  async function copy(): Promise<void> {
    setByHand(undefined);
    if (await copyText(text)) return;
    // Without a clipboard, a selection can still be copied.
    element?.focus();
    setByHand({ text, state: document.execCommand?.('copy') ? 'copied' : 'selected' });
  }

  const isCopied = text === copied || text === copiedBefore;
  return {
    field: {
      ref: setElement,
      readOnly: true,
      value: text,
      onFocus: ({ target }) => target.select(),
    },
    copy: () => void copy(),
    state: byHand?.text === text ? byHand.state : isCopied ? 'copied' : undefined,
  };
}
