import { useEffect } from 'react';

/** Keeps the screen on, which a gamepad's input or a replay would not. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser takes the lock from a hidden tab. It has none on plain HTTP, and may refuse.
    function follow(): void {
      release();
      lock = document.hidden ? undefined : navigator.wakeLock?.request('screen').catch(() => {});
    }
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      release();
    };
  }, [isWanted]);
}
