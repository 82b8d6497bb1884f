import { useEffect, useState } from 'react';

function leaveFullscreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/**
 * The whole document goes fullscreen, so that dialogs and notices come too. Where the browser has
 * no fullscreen, as on an iPhone, the game still takes over the window.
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
    else if (document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => {});
  };
  return [on, toggle];
}
