import { useEffect } from 'react';
import { SITE_NAME, TAGLINE } from '#lib/site.ts';

/** Names the tab after the page. Home passes nothing. */
export function usePageTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${SITE_NAME}` : `${SITE_NAME} · ${TAGLINE}`;
  }, [title]);
}
