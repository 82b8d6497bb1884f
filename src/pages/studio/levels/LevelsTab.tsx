import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { MODE_NAMES, type ModeId } from '#kit/contract/entry.ts';
import { listOf, withList, withoutList } from '#kit/levels/list.ts';
import { isAlwaysAlone, isWordList, playsInTurn } from '#kit/levels/spec.ts';
import { Button } from '#ui/Button.tsx';
import { DeckEditor } from '../deck/DeckEditor';
import { isStock, type Action } from '../editor/history';
import panel from '../panel.module.css';
import { useParam } from '../run/use-studio-choices';
import type { Studio } from '../studio';
import { WordEditor } from '../words/WordEditor';
import { LevelEditor } from './LevelEditor';
import styles from './Levels.module.css';

interface OtherModeProps {
  studio: Studio;
  mode: ModeId;
  isOpen: boolean;
}

/** Opens the mode that has grids, unless the address names this one or a design is under way. */
function OtherMode({ studio, mode, isOpen }: OtherModeProps): ReactNode {
  const [named, setMode] = useParam('mode');
  const switchMode = useEffectEvent(() => isStock(studio.editor) && setMode(mode));
  useEffect(() => {
    if (isOpen && !named) switchMode();
  }, [isOpen, named]);
  return (
    <div className={styles.otherMode}>
      <p className={panel.note}>Only {MODE_NAMES[mode]} has levels that you draw.</p>
      <Button onClick={() => setMode(mode)}>Edit the levels of {MODE_NAMES[mode]}</Button>
    </div>
  );
}

/** Leads from a mode that ships no levels to the one that does. */
function StockMode({ mode }: { mode: ModeId }): ReactNode {
  const [, setMode] = useParam('mode');
  return (
    <div className={styles.otherMode}>
      <p className={panel.note}>{MODE_NAMES[mode]} has levels of its own to start from.</p>
      <Button onClick={() => setMode(mode)}>Edit the levels of {MODE_NAMES[mode]}</Button>
    </div>
  );
}

/** The editor of a game's words or deck, which neither sees nor drops the levels beside it. */
function Words({ studio: whole }: { studio: Studio }): ReactNode {
  const { subject, draftLevels, defaultLevels, dispatch } = whole.editor;
  const { levelSpec: spec } = subject;
  const levels = useMemo(() => withoutList(spec, draftLevels), [spec, draftLevels]);
  const own = defaultLevels;
  const keepingLevels = (action: Action): void =>
    dispatch(
      action.type === 'change' && action.levels
        ? { ...action, levels: withList(spec, action.levels, listOf(draftLevels)) }
        : action,
    );
  const editor = { ...whole.editor, draftLevels: levels, dispatch: keepingLevels };
  const studio = { ...whole, editor };
  if (spec.kind === 'deck' && 'pairs' in levels) {
    return <DeckEditor studio={studio} spec={spec} deck={levels} />;
  }
  return (
    isWordList(levels) && isWordList(own) && <WordEditor studio={studio} list={levels} own={own} />
  );
}

export function LevelsTab({ studio }: { studio: Studio }): ReactNode {
  const { subject, draftLevels, defaultLevels } = studio.editor;
  const isOpen = useParam('tab')[0] === 'levels';
  const declared = studio.playable.levels;
  const [drawnIn] = declared && playsInTurn(declared) ? declared.modes : [];
  const [stockIn] = declared && isAlwaysAlone(declared) ? declared.modes : [];
  const hasWords = !Array.isArray(subject.levelSpec.released);
  return (
    <>
      {hasWords && <Words studio={studio} />}
      {hasWords && <h2 className={styles.heading}>Levels</h2>}
      <LevelEditor
        studio={studio}
        levels={listOf(draftLevels)}
        stock={listOf(defaultLevels)}
        isOpen={isOpen}
      />
      {drawnIn && subject.levelSpec !== declared && (
        <OtherMode studio={studio} mode={drawnIn} isOpen={isOpen} />
      )}
      {stockIn && subject.levelSpec !== declared && listOf(draftLevels).length === 0 && (
        <StockMode mode={stockIn} />
      )}
    </>
  );
}
