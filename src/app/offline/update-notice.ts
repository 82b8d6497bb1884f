import { currentNotices, dismissNotice, showNotice } from '../../lib/notices';

const ID = 'update';

export function isInRun(): boolean {
  return document.querySelector('[data-state="playing"], [data-state="paused"]') !== null;
}

let watcher: MutationObserver | undefined;

/** Offers an update whenever no run is under way, until the player takes or dismisses it. */
export function offerUpdate(accept: () => void): void {
  let shown = false;
  function sync(): void {
    if (shown && !currentNotices().some(({ id }) => id === ID)) {
      watcher?.disconnect();
    } else if (isInRun()) {
      if (shown) dismissNotice(ID);
      shown = false;
    } else if (!shown) {
      const action = { label: 'Update', run: accept };
      showNotice({ id: ID, text: 'A new version of GameBAR is ready.', action });
      shown = true;
    }
  }
  watcher?.disconnect();
  watcher = new MutationObserver(sync);
  watcher.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['data-state'],
  });
  sync();
}
