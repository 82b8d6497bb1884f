import { useAtomValue } from 'jotai';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clockText, TICKS_PER_SECOND } from '#kit/run/time.ts';
import { useGame } from '#game/use-game.ts';
import { IconButton } from '#ui/Button.tsx';
import { RangeInput } from '#ui/RangeInput.tsx';
import { Select } from '#ui/Select.tsx';
import styles from './Transport.module.css';
import type { Playback } from './use-playback';

const SPEEDS = ['0.5', '1', '2', '4'].map((value) => ({ value, label: `${value}×` }));
const SKIPS: Readonly<Record<string, number>> = {
  ArrowLeft: -5 * TICKS_PER_SECOND,
  ArrowRight: 5 * TICKS_PER_SECOND,
  ',': -1,
  '.': 1,
};

/** The keys of a video player, for the game area and the scrubber. */
export function obeyKey(event: KeyboardEvent, playback: Playback, tick: number): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const skip = SKIPS[event.key];
  if (skip) playback.seek((playback.target ?? tick) + skip);
  else if (event.key !== ' ') return;
  else if (!event.repeat) playback.toggle();
  event.preventDefault();
}

function Scrubber({ playback, length }: { playback: Playback; length: number }): ReactNode {
  const played = useAtomValue(useGame().atoms.tick);
  const tick = playback.target ?? played;
  return (
    <>
      <RangeInput
        aria-label="Position"
        aria-valuetext={`${clockText(tick)} of ${clockText(length)}`}
        max={length}
        value={tick}
        onChange={playback.seek}
        onKeyDown={(event) => obeyKey(event, playback, tick)}
      />
      <span className={styles.clock} aria-hidden>
        {clockText(tick)} / {clockText(length)}
      </span>
    </>
  );
}

export function Transport(props: { playback: Playback; length: number }): ReactNode {
  const { bus, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const mounted = useAtomValue(atoms.mounted);
  const [speed, setSpeed] = useState('1');

  useEffect(() => {
    if (mounted) bus.emit('configure', { speed: Number(speed) });
  }, [bus, mounted, speed]);

  return (
    <fieldset aria-label="Playback" className={styles.transport} disabled={status === 'loading'}>
      <IconButton
        variant="secondary"
        icon={status === 'playing' ? Pause : Play}
        label={status === 'playing' ? 'Pause' : 'Play'}
        onClick={props.playback.toggle}
      />
      <Scrubber {...props} />
      <Select label="Speed" hideLabel value={speed} options={SPEEDS} onChange={setSpeed} />
    </fieldset>
  );
}
