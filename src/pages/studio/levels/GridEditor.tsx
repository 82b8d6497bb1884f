import { Bot, Maximize2, Minimize2, Play, Plus, X } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { levelProblems } from '#kit/levels/read-grid.ts';
import { MAX_LEVELS, type GridSpec, type Level } from '#kit/levels/spec.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { Switch } from '#ui/Switch.tsx';
import { toolOfKey } from '../drawing/ToolButtons';
import { useStrokes } from '../drawing/use-strokes';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { Board } from './Board';
import { BotResults } from './BotResults';
import { BrushTools } from './BrushTools';
import { freeName, spliced, withToggles } from './level-list';
import { LevelActions } from './LevelActions';
import styles from './Levels.module.css';
import { LevelStrip } from './LevelStrip';
import { paint, type Brush } from './paint';
import { Problems } from './Problems';
import { StockLevels } from './StockLevels';
import { useBotCheck } from './use-bot-check';
import { useLevelList } from './use-level-list';

interface GridEditorProps {
  studio: Studio;
  spec: GridSpec;
  levels: readonly Level[];
  /** The levels of the game's file. */
  stock: readonly Level[];
  /** A closed tab keeps its state but draws nothing, since every change of a value would redraw it. */
  isOpen: boolean;
}

/** Edits the levels of any game that declares its tiles. */
export function GridEditor({ studio, spec, levels, stock, isOpen }: GridEditorProps): ReactNode {
  const { editor, run } = studio;
  const { running: tuning, subject } = editor;
  const helpId = useId();
  const [isEnlarged, setEnlarged] = useState(false);
  const list = useLevelList(editor, levels);
  const { level, index } = list;
  const [brush, setBrush] = useState<Brush>({
    tile: spec.tiles[1] ?? spec.tiles[0],
    tool: 'brush',
    mirrorX: false,
    mirrorY: false,
  });

  const strokes = useStrokes({
    size: spec,
    tool: brush.tool,
    pictureId: list.id,
    onStroke: (stroke, id) => list.edit(id, (aimed) => paint(spec, aimed, stroke, brush)),
  });

  // This level stands in for any that fail the checks, so that it can be tried under its own number.
  const passes = (one: Level): boolean => levelProblems(spec, one).length === 0;
  const playable = levels.map((one) => (passes(one) ? one : level));
  const check = useBotCheck(studio, playable, index + 1);
  if (!isOpen) return null;

  const shown = strokes.stroke ? paint(spec, level, strokes.stroke, brush) : level;
  const problems = levelProblems(spec, shown);
  const canPlay = passes(level);
  const isChecking = check.status.state === 'running';
  const reports = check.status.state === 'done' && !check.isStale ? check.status.result : [];
  const isFull = levels.length >= MAX_LEVELS;
  const { first, last } = spec.range(levels.length, tuning);
  const toggles = spec.toggles ?? [];

  function add(): void {
    const name = freeName(levels, `Level ${levels.length + 1}`);
    list.replace(spliced(levels, levels.length, 0, { name, rows: spec.blank }), levels.length);
  }

  function toggle(id: string, isOn: boolean): void {
    const ids = toggles.map((one) => one.id);
    list.edit(list.id, (aimed) =>
      withToggles(
        aimed,
        ids.filter((one) => (one === id ? isOn : aimed.toggles?.includes(one))),
      ),
    );
  }

  function showGame(): void {
    // The game cannot take the focus while it is hidden.
    flushSync(() => setEnlarged(false));
    focusGame();
  }

  const watch: typeof run.watch = (...watched) => {
    run.watch(...watched);
    showGame();
  };

  function play(alone: boolean): void {
    run.playLevel(alone ? { levels: playable, level: index + 1 } : undefined);
    showGame();
  }

  function pickByKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const tile = spec.tiles[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    const tool = toolOfKey(event);
    if (tile) setBrush({ ...brush, tile });
    else if (tool) setBrush({ ...brush, tool });
  }

  return (
    <div className={styles.editor} data-covers-page={isEnlarged || undefined}>
      <div className={styles.list}>
        <LevelStrip spec={spec} tuning={tuning} list={list} />
        <Button icon={Plus} aria-disabled={isFull} onClick={() => isFull || add()}>
          {isFull ? `${MAX_LEVELS} at most` : 'Add level'}
        </Button>
        <StockLevels spec={spec} stock={stock} list={list} />
        <IconButton
          icon={isEnlarged ? Minimize2 : Maximize2}
          label={isEnlarged ? 'Show the game' : 'Enlarge the editor'}
          onClick={() => setEnlarged(!isEnlarged)}
        />
      </div>
      <div className={styles.canvas} onKeyDown={pickByKey}>
        <Board
          spec={spec}
          tuning={tuning}
          shown={shown}
          strokes={strokes}
          problems={problems}
          losses={reports.flatMap(({ losses }) => losses)}
          helpId={helpId}
        />
      </div>
      <div className={styles.tools}>
        <LevelActions list={list} />
        <BrushTools spec={spec} tuning={tuning} brush={brush} onChange={setBrush} />
        <Problems problems={problems} />
        <div className={styles.settings}>
          <Button
            variant="primary"
            icon={Play}
            aria-disabled={!canPlay}
            onClick={() => canPlay && play(true)}
          >
            Play this level
          </Button>
          <Button
            icon={isChecking ? X : Bot}
            aria-disabled={!canPlay && !isChecking}
            onClick={() => (isChecking ? check.cancel() : canPlay && check.start())}
          >
            {isChecking ? 'Cancel' : 'Check with bots'}
          </Button>
          <Button onClick={() => play(false)}>Play the whole run</Button>
        </div>
        <BotResults check={check} watch={watch} />
        {toggles.map(({ id, label }) => (
          <Switch
            key={id}
            label={label}
            checked={level.toggles?.includes(id) ?? false}
            onChange={(isOn) => toggle(id, isOn)}
          />
        ))}
        {(index + 1 < first || index + 1 > last) && (
          <p className={panel.warning}>
            With these values, {MODE_NAMES[subject.mode]} plays only{' '}
            {first === last ? `level ${first}` : `levels ${first} to ${last}`}.
          </p>
        )}
        {editor.levelFaults.length > 0 && (
          <p className={panel.note}>
            Until every level passes, a whole run keeps the last levels that did.
          </p>
        )}
        <p id={helpId} className={panel.note}>
          Drag to paint; the right button erases. By keys: arrows move, Space paints or sets each
          end of a line or rectangle, Delete erases, and 1 to {spec.tiles.length} pick a tile. To
          move a level in the strip, hold and drag it, or press Shift and an arrow.
        </p>
      </div>
    </div>
  );
}
