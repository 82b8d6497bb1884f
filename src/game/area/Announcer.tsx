import { useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../use-game';

/** Reads out what a game announces. */
export function Announcer(): ReactNode {
  const { bus } = useGame();
  const region = useRef<HTMLDivElement>(null);
  // A new text node is spoken even if its words repeat, and React has nothing to render.
  useEffect(() => bus.on('announce', (words) => region.current?.replaceChildren(words)), [bus]);
  return <div ref={region} aria-live="polite" aria-atomic="true" className="visually-hidden" />;
}
