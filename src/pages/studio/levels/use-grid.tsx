import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { levelProblems } from '#kit/levels/read-grid.ts';
import { hasGrid, type Level, type LevelSpec, type Tile } from '#kit/levels/spec.ts';
import type { Point } from '#kit/run/maths.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { Switch } from '#ui/Switch.tsx';
import { toolOfKey } from '../drawing/ToolButtons';
import { useStrokes } from '../drawing/use-strokes';
import panel from '../panel.module.css';
import { Board } from './Board';
import { BrushTools } from './BrushTools';
import styles from './Levels.module.css';
import { paint, type Brush } from './paint';
import type { LevelList } from './use-level-list';

interface Grid {
  /** With the stroke in progress on it. */
  readonly shown: Level;
  /** Takes the places at which bots lost a life. */
  readonly board: (losses: readonly Point[]) => ReactNode;
  readonly brushes: ReactNode;
  readonly toggles: ReactNode;
  readonly help: ReactNode;
}

const NO_TILE: Tile = { mark: '', name: '' };

/** The parts of the editor that paint the level on show, if it has a grid. */
export function useGrid(given: LevelSpec, list: LevelList, tuning: TuningValues): Grid | undefined {
  const spec = given.kind === 'grid' ? given : undefined;
  const helpId = useId();
  const [brush, setBrush] = useState<Brush>({
    tile: spec?.tiles[1] ?? spec?.tiles[0] ?? NO_TILE,
    tool: 'brush',
    mirrorX: false,
    mirrorY: false,
  });
  const strokes = useStrokes({
    size: spec ?? { columns: 0, rows: 0 },
    tool: brush.tool,
    pictureId: list.id,
    onStroke: (stroke, id) =>
      list.edit(id, (one) => (spec && hasGrid(one) ? paint(spec, one, stroke, brush) : one)),
  });
  const { level } = list;
  if (!spec || !hasGrid(level)) return undefined;

  const { tiles, toggles = [] } = spec;
  const shown = strokes.stroke ? paint(spec, level, strokes.stroke, brush) : level;

  function toggle(id: string, isOn: boolean): void {
    const ids = toggles.map((one) => one.id);
    list.edit(list.id, (aimed) => ({
      ...aimed,
      toggles: ids.filter((one) => (one === id ? isOn : aimed.toggles?.includes(one))),
    }));
  }

  function pickByKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const tile = tiles[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    const tool = toolOfKey(event);
    if (tile) setBrush({ ...brush, tile });
    else if (tool) setBrush({ ...brush, tool });
  }

  return {
    shown,
    board: (losses) => (
      <div className={styles.canvas} onKeyDown={pickByKey}>
        <Board
          {...{ spec, tuning, shown, strokes, losses, helpId }}
          problems={levelProblems(spec, shown)}
        />
      </div>
    ),
    brushes: <BrushTools spec={spec} tuning={tuning} brush={brush} onChange={setBrush} />,
    toggles: toggles.map(({ id, label }) => (
      <Switch
        key={id}
        label={label}
        checked={level.toggles?.includes(id) ?? false}
        onChange={(isOn) => toggle(id, isOn)}
      />
    )),
    help: (
      <p id={helpId} className={panel.note}>
        Drag to paint; the right button erases. By keys: arrows move, Space paints or sets each end
        of a line or rectangle, Delete erases, and 1 to {tiles.length} pick a tile. To move a level
        in the strip, hold and drag it, or press Shift and an arrow.
      </p>
    ),
  };
}
