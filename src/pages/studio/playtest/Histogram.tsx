import { useRef, type CSSProperties, type ReactNode } from 'react';
import type { BotRun } from '#game/bots/bot-runs.ts';
import styles from './Playtest.module.css';
import { SidesHead } from './SidesHead';
import type { Bin } from './summary';

interface HistogramProps {
  title: string;
  /** Of the sides. */
  names: readonly string[];
  bins: readonly Bin[];
  onWatch: (run: BotRun, side: number) => void;
}

function Bar(props: {
  runs: readonly BotRun[];
  name: string;
  onPick: (run: BotRun) => void;
}): ReactNode {
  const { runs, name, onPick } = props;
  const clicks = useRef(0);
  const pickNext = (): void => {
    const run = runs[clicks.current++ % runs.length];
    if (run) onPick(run);
  };
  if (runs.length === 0) return <span className={styles.none}>0</span>;
  return (
    <button
      type="button"
      aria-label={`${name}: ${runs.length} ${runs.length === 1 ? 'run' : 'runs'}. Watch one`}
      className={styles.bar}
      style={{ '--count': runs.length } as CSSProperties}
      onClick={pickNext}
    >
      {runs.length}
    </button>
  );
}

/** A table whose cells are bars. Each click on one plays the next of its runs. */
export function Histogram({ title, names, bins, onWatch }: HistogramProps): ReactNode {
  const most = Math.max(1, ...bins.flatMap(({ sides }) => sides.map(({ length }) => length)));
  return (
    <table aria-label={title} className={styles.table} style={{ '--most': most } as CSSProperties}>
      <SidesHead title={title} names={names} />
      <tbody>
        {bins.map(({ label, sides }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {sides.map((runs, side) => (
              <td key={side}>
                <Bar
                  runs={runs}
                  name={`${names[side]}, ${label}`}
                  onPick={(run) => onWatch(run, side)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
