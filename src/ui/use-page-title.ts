import { useEffect } from 'react';

/** Names the tab after the page. Home passes nothing. */
export function usePageTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · GameBAR` : 'GameBAR · Free browser games';
  }, [title]);
}
