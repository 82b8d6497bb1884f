import { atom, useAtomValue } from 'jotai';
import { useMemo, type ReactNode } from 'react';
import { clockText, TICKS_PER_SECOND } from '#kit/run/time.ts';
import { Readout } from '#game/area/Scoreboard.tsx';
import { useGame } from '#game/use-game.ts';
import styles from './RoundScreen.module.css';

const HURRY_SECONDS = 10;

/** Renders once a second, not once a tick. */
function useSecondsLeft(seconds: number): number {
  const { tick } = useGame().atoms;
  const played = useMemo(() => atom((get) => Math.floor(get(tick) / TICKS_PER_SECOND)), [tick]);
  return seconds - useAtomValue(played);
}

export function TimeLeft({ seconds }: { seconds: number }): ReactNode {
  return (
    <Readout label="Time left" value={clockText(useSecondsLeft(seconds) * TICKS_PER_SECOND)} />
  );
}

/** Along the top of the field, where it is seen without looking away from the game. */
export function TimeBar({ seconds }: { seconds: number }): ReactNode {
  const left = useSecondsLeft(seconds);
  return (
    <div
      className={styles.timeBar}
      data-hurry={left <= HURRY_SECONDS}
      style={{ width: `${(100 * left) / seconds}%` }}
    />
  );
}
