import { getDefaultStore } from 'jotai';
import { inRunAtom } from '#lib/game-status.ts';
import { currentNotices, dismissNotice, showNotice } from '#lib/notices.ts';
import { SITE_NAME } from '#lib/site.ts';

const ID = 'update';

export const isInRun = (): boolean => getDefaultStore().get(inRunAtom);

let stopWatching: (() => void) | undefined;

/** Offers an update whenever no run is under way, until the player takes or dismisses it. */
export function offerUpdate(accept: () => void): void {
  const action = { label: 'Update', run: accept };
  const show = (): void =>
    showNotice({ id: ID, text: `A new version of ${SITE_NAME} is ready.`, action });
  stopWatching?.();
  stopWatching = getDefaultStore().sub(inRunAtom, () => {
    if (!isInRun()) show();
    else if (currentNotices().some(({ id }) => id === ID)) dismissNotice(ID);
    else stopWatching?.();
  });
  if (!isInRun()) show();
}
