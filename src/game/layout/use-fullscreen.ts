import { useEffect, useState } from 'react';

function leaveFullscreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/**
 * On an iPad, which calls itself a Mac, a downward swipe would leave fullscreen and a few quick
 * taps would raise an alert about typing.
 */
function isFullscreenFitForPlay(): boolean {
  const isIpad = /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return document.fullscreenEnabled && !isIpad;
}

/**
 * The whole document goes fullscreen, so that dialogs and notices come too. On an iPhone or an
 * iPad, the game fills the window instead.
 */
export function useFullscreen(): [on: boolean, toggle: () => void] {
  const [on, setOn] = useState(false);

  useEffect(() => {
    const follow = (): void => setOn(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => {
      document.removeEventListener('fullscreenchange', follow);
      leaveFullscreen();
    };
  }, []);

  const toggle = (): void => {
    setOn(!on);
    if (on) leaveFullscreen();
    else if (isFullscreenFitForPlay()) document.documentElement.requestFullscreen().catch(() => {});
  };
  return [on, toggle];
}
