import { useAtomValue } from 'jotai';
import { useEffect, useState, type ReactNode } from 'react';
import type { Figure } from '#kit/contract/run.ts';
import { useGame } from '#game/use-game.ts';
import styles from './Run.module.css';

const AMOUNT = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

/** What the game says its values amount to at this moment. */
export function Figures(): ReactNode {
  const { bus, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const tick = useAtomValue(atoms.tick);
  const [figures, setFigures] = useState<readonly Figure[]>([]);

  useEffect(() => {
    if (!mounted) return undefined;
    const read = (): void => {
      const now = mounted.handle.figures();
      setFigures((before) => (JSON.stringify(now) === JSON.stringify(before) ? before : now));
    };
    read();
    // The game subscribed first, so it has obeyed a command by the time this hears of it.
    const stops = (['tick', 'retune', 'restart'] as const).map((name) => bus.on(name, read));
    return () => stops.forEach((stop) => stop());
  }, [bus, mounted]);

  return (
    <dl className={styles.figures}>
      {[...figures, { label: 'Tick', value: tick, unit: '' }].map(({ label, value, unit }) => (
        <div key={label} data-unit={unit}>
          <dt>{label}</dt>
          <dd>
            {AMOUNT.format(value)} <small>{unit}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
