import { useState } from 'react';

/** `copy` says whether the clipboard took the text, and `copied` is the text if it did. */
export function useCopy(): [copied: string | undefined, copy: (text: string) => Promise<boolean>] {
  const [copied, setCopied] = useState<string>();

  async function copy(text: string): Promise<boolean> {
    setCopied(undefined);
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
      return true;
    } catch {
      // Plain HTTP has no clipboard, and a browser may refuse it.
      return false;
    }
  }
  return [copied, copy];
}
