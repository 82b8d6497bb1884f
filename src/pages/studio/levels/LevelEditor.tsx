import { Bot, Maximize2, Minimize2, Play, Plus, X } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { sameLevels } from '#kit/levels/check.ts';
import { isOneAtATime } from '#kit/levels/choosable.ts';
import { withList } from '#kit/levels/list.ts';
import { MAX_LEVELS, playsInTurn, type AnyLevel } from '#kit/levels/spec.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { BotResults } from './BotResults';
import { problemsOf, tuningOf } from './level-checks';
import { freeName, newLevel, spliced } from './level-list';
import { LevelActions } from './LevelActions';
import { LevelGoal } from './LevelGoal';
import styles from './Levels.module.css';
import { LevelStrip } from './LevelStrip';
import { LevelValues } from './LevelValues';
import { Problems } from './Problems';
import { StockLevels } from './StockLevels';
import { useBotCheck } from './use-bot-check';
import { useGoalTrial } from './use-goal-trial';
import { useGrid } from './use-grid';
import { useLevelList } from './use-level-list';

interface LevelEditorProps {
  studio: Studio;
  levels: readonly AnyLevel[];
  /** The levels of the game's file. */
  stock: readonly AnyLevel[];
  /** A closed tab keeps its state but draws nothing, since every change of a value would redraw it. */
  isOpen: boolean;
}

/** Edits the levels of any game: their goals, their values and, if it declares tiles, their grids. */
export function LevelEditor({ studio, levels, stock, isOpen }: LevelEditorProps): ReactNode {
  const { editor, run } = studio;
  const { subject, draftLevels } = editor;
  const { levelSpec: spec } = subject;
  const [isEnlarged, setEnlarged] = useState(false);
  const list = useLevelList(editor, levels);
  const { level, index } = list;
  const grid = useGrid(spec, list, tuningOf(editor, level));

  // This level stands in for any that fail the checks, so that it can be tried under its own number.
  const passes = (one: AnyLevel): boolean => problemsOf(editor, one).length === 0;
  const tried = levels.map((one) => (passes(one) ? one : level));
  const playable = withList(spec, draftLevels, tried);
  const check = useBotCheck(studio, playable, index + 1);
  const canPlay = passes(level);
  const isAlone = isOneAtATime(spec, levels);
  const isStock = sameLevels(levels, stock);

  // A design with such levels has no other run, so the game shows one under every tab.
  const isRunning = editor.levelFaults.length === 0 && canPlay;
  const shown = isAlone && isRunning && (isOpen || !isStock) ? index + 1 : undefined;
  const showLevel = useEffectEvent(() => run.showLevel(shown));
  useLayoutEffect(() => showLevel(), [shown]);
  const hasGoal = Boolean(level.goal) || (levels.length > 0 && !playsInTurn(spec));
  const doubt = useGoalTrial(
    studio,
    playable,
    isOpen && canPlay && hasGoal ? index + 1 : undefined,
  );
  if (!isOpen) return null;

  const isChecking = check.status.state === 'running';
  const reports = check.status.state === 'done' && !check.isStale ? check.status.result : [];
  const isFull = levels.length >= MAX_LEVELS;
  const range = playsInTurn(spec) && !isAlone && spec.range(levels.length, editor.running);

  function add(): void {
    const added = newLevel(subject, freeName(levels, `Level ${levels.length + 1}`));
    list.replace(spliced(levels, levels.length, 0, added), levels.length);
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

  const goal = <LevelGoal key={`goal ${list.id}`} studio={studio} list={list} />;
  const values = <LevelValues key={`values ${list.id}`} editor={editor} list={list} />;
  return (
    <div className={styles.editor} data-covers-page={(isEnlarged && Boolean(grid)) || undefined}>
      <div className={styles.list}>
        {levels.length > 0 && <LevelStrip editor={editor} list={list} />}
        <Button
          icon={Plus}
          variant={levels.length > 0 ? undefined : 'primary'}
          aria-disabled={isFull}
          onClick={() => isFull || add()}
        >
          {isFull ? `${MAX_LEVELS} at most` : 'Add level'}
        </Button>
        {stock.length > 0 && <StockLevels subject={subject} stock={stock} list={list} />}
        {grid && (
          <IconButton
            icon={isEnlarged ? Minimize2 : Maximize2}
            label={isEnlarged ? 'Show the game' : 'Enlarge the editor'}
            className={styles.enlarge}
            onClick={() => setEnlarged(!isEnlarged)}
          />
        )}
      </div>
      {levels.length === 0 ? (
        <p className={styles.empty}>
          A level has a goal, such as a score to reach, and may change any value or colour. Players
          go through your levels one at a time.
        </p>
      ) : (
        <>
          {grid?.board(reports.flatMap(({ losses }) => losses)) ?? (
            <div className={styles.rules}>
              <LevelActions list={list} canEmpty={stock.length === 0} />
              {goal}
              {values}
              {spec.kind === 'grid' && (
                <Button onClick={() => list.edit(list.id, (one) => ({ ...one, rows: spec.blank }))}>
                  Draw a layout
                </Button>
              )}
            </div>
          )}
          <div className={styles.tools}>
            {grid && <LevelActions list={list} canEmpty={stock.length === 0} />}
            {grid?.brushes}
            {grid && !playsInTurn(spec) && goal}
            <Problems problems={problemsOf(editor, grid?.shown ?? level)} doubt={doubt} />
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
              {range && <Button onClick={() => play(false)}>Play the whole run</Button>}
            </div>
            <BotResults check={check} watch={watch} />
            {grid?.toggles}
            {range && (index + 1 < range.first || index + 1 > range.last) && (
              <p className={panel.warning}>
                With these values, {MODE_NAMES[subject.mode]} plays only{' '}
                {range.first === range.last
                  ? `level ${range.first}`
                  : `levels ${range.first} to ${range.last}`}
                .
              </p>
            )}
            {grid && playsInTurn(spec) && goal}
            {grid && values}
            {range && editor.levelFaults.length > 0 && (
              <p className={panel.note}>
                Until every level passes, a whole run keeps the last levels that did.
              </p>
            )}
            {isAlone && (
              <p className={panel.note}>
                {isStock
                  ? 'These are the game’s own levels. Change or add one, and your link opens on them.'
                  : 'Your link opens on these levels, and plays them one at a time.'}
              </p>
            )}
            {grid?.help}
          </div>
        </>
      )}
    </div>
  );
}
