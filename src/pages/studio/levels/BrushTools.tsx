import { useAtomValue } from 'jotai';
import { useId, useMemo, type ReactNode } from 'react';
import { pictureUrl } from '#kit/levels/picture.ts';
import type { GridSpec } from '#kit/levels/spec.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { useGame } from '#game/use-game.ts';
import { ToolButtons } from '../drawing/ToolButtons';
import styles from './Levels.module.css';
import type { Brush } from './paint';

interface BrushToolsProps {
  spec: GridSpec;
  tuning: TuningValues;
  brush: Brush;
  onChange: (brush: Brush) => void;
}

export function BrushTools({ spec, tuning, brush, onChange }: BrushToolsProps): ReactNode {
  const group = useId();
  const skin = useAtomValue(useGame().atoms.skin);
  const icons = useMemo(
    () =>
      new Map(
        Object.entries(spec.icons(tuning, skin?.art)).map(([mark, icon]) => [
          mark,
          pictureUrl(icon),
        ]),
      ),
    [spec, tuning, skin],
  );
  return (
    <>
      <div role="radiogroup" aria-label="Tile" className={styles.tiles}>
        {spec.tiles.map((tile, index) => (
          <label key={tile.mark} className={styles.choice} title={`Key ${index + 1}`}>
            <input
              type="radio"
              name={group}
              checked={tile === brush.tile}
              onChange={() => onChange({ ...brush, tile })}
            />
            <img src={icons.get(tile.mark)} alt="" />
            {tile.name}
          </label>
        ))}
      </div>
      <ToolButtons choice={brush} onChange={(changes) => onChange({ ...brush, ...changes })} />
    </>
  );
}
