import { useEffect, useEffectEvent, type RefObject } from 'react';

/** Takes a file that is dropped or pasted anywhere on the page, while `owner` is shown. */
export function useDroppedFiles(
  owner: RefObject<HTMLElement | null>,
  onFile: (file: File) => void,
  onOther: () => void,
): void {
  const onEvent = useEffectEvent((event: DragEvent | ClipboardEvent): void => {
    if (!owner.current || owner.current.closest('[hidden]')) return;
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    const isTyping =
      event.target instanceof Element && event.target.matches('[type=text], textarea');
    if (isTyping && !data?.types.includes('Files')) return;
    // Otherwise the browser would leave the studio to show what was dropped.
    event.preventDefault();
    if (event.type === 'dragover') return;
    const text = data?.getData('text/plain') ?? '';
    // Drawing programs copy a shape as SVG text.
    const file = data?.files[0] ?? (text.includes('<svg') ? new File([text], '') : undefined);
    if (file) onFile(file);
    else onOther();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop', 'paste'] as const) {
      addEventListener(type, (event) => onEvent(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
