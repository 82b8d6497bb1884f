import { TriangleAlert } from 'lucide-react';
import { memo, useEffect, useId, useRef, type ReactNode } from 'react';
import { pictureUrl } from '#kit/levels/picture.ts';
import { levelProblems } from '#kit/levels/read-grid.ts';
import type { GridSpec, Level } from '#kit/levels/spec.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import styles from './Levels.module.css';

interface Drawn {
  spec: GridSpec;
  tuning: TuningValues;
}

const Picture = memo(({ spec, level, tuning }: Drawn & { level: Level }): ReactNode => (
  <img src={pictureUrl(spec.draw(level, tuning))} alt="" />
));

interface LevelStripProps extends Drawn {
  levels: readonly Level[];
  index: number;
  onSelect: (index: number) => void;
}

/** Every level as a small picture, in order, to pick the one to edit. */
export function LevelStrip({ spec, tuning, levels, index, onSelect }: LevelStripProps): ReactNode {
  const group = useId();
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { current } = strip;
    const chosen = current?.children[index];
    if (!current || !(chosen instanceof HTMLElement)) return;
    current.scrollLeft = chosen.offsetLeft - (current.clientWidth - chosen.clientWidth) / 2;
  }, [index]);

  return (
    <div ref={strip} role="radiogroup" aria-label="Level" className={styles.strip}>
      {levels.map((level, place) => {
        const isFaulty = levelProblems(spec, level).length > 0;
        const name = `${place + 1}. ${level.name}${isFaulty ? ', has problems' : ''}`;
        return (
          <label key={place} className={styles.choice} title={name}>
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={place === index}
              onChange={() => onSelect(place)}
            />
            <Picture spec={spec} level={level} tuning={tuning} />
            <span aria-hidden data-faulty={isFaulty || undefined}>
              {place + 1}
              {isFaulty && <TriangleAlert size={13} />}
            </span>
          </label>
        );
      })}
    </div>
  );
}
