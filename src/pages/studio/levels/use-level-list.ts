import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { levelIdOf } from '#kit/levels/ids.ts';
import { listOf, withList } from '#kit/levels/list.ts';
import type { AnyLevel } from '#kit/levels/spec.ts';
import { changesFrom } from '../editor/draft';
import type { Editor } from '../editor/use-editor';
import { useParam } from '../run/use-studio-choices';
import { changedIds, idsOf, moved, spliced } from './level-list';

export interface LevelList {
  readonly levels: readonly AnyLevel[];
  /** The level on the board, with its id and its place. It is a bare one if the list is empty. */
  readonly level: AnyLevel;
  readonly id: string;
  readonly index: number;
  readonly select: (id: string) => void;
  /** Takes a new list, and the place in it of the level to show. */
  readonly replace: (levels: readonly AnyLevel[], index: number) => void;
  /** These two find the level as it is when they are called, and do nothing if it has gone. */
  readonly edit: (id: string, change: (level: AnyLevel) => AnyLevel, gesture?: object) => void;
  readonly move: (id: string, to: number) => void;
}

/** The levels being edited, and which of them is shown. */
export function useLevelList(editor: Editor, levels: readonly AnyLevel[]): LevelList {
  const ids = idsOf(levels);
  const [chosen, choose] = useState({ id: levelIdOf(levels, 1), index: 0 });
  const found = ids.indexOf(chosen.id);
  const index = found >= 0 ? found : Math.max(0, Math.min(chosen.index, levels.length - 1));
  const id = levelIdOf(levels, index + 1);
  if (id !== chosen.id || index !== chosen.index) choose({ id, index });
  const select = useCallback(
    (wanted: string) => choose((was) => ({ ...was, id: wanted })),
    [choose],
  );

  const latest = useRef(levels);
  const [tab, setTab] = useParam('tab');
  const previous = useRef({ editor, levels, id });
  const showUndone = useEffectEvent((): void => {
    const { editor: before, levels: were, id: shown } = previous.current;
    // Another tab's change must not take the board from under the hand.
    const steps = [before.past.at(-1), before.future.at(-1)];
    if (were === levels || !steps.some((step) => step && listOf(step.draftLevels) === levels))
      return;
    const changed = changedIds(were, levels);
    if (changed[0] === undefined) return;
    select(changed.includes(shown) ? shown : changed[0]);
    const keepsValues = Object.keys(changesFrom(before.draft, editor.draft)).length === 0;
    // More than a swap of two is an import or a reset, which was made elsewhere.
    if (tab !== 'levels' && keepsValues && changed.length <= 2) setTab('levels');
  });
  useLayoutEffect(() => {
    latest.current = levels;
  });
  useEffect(() => {
    showUndone();
    previous.current = { editor, levels, id };
  });

  function store(list: readonly AnyLevel[], gesture?: object): void {
    latest.current = list;
    const whole = withList(editor.subject.levelSpec, editor.draftLevels, list);
    editor.dispatch({ type: 'change', levels: whole, gesture });
  }

  return {
    levels,
    level: levels[index] ?? { name: '' },
    id,
    index,
    select,
    replace(list, place) {
      store(list);
      const shown = Math.min(place, list.length - 1);
      choose({ id: levelIdOf(list, shown + 1), index: shown });
    },
    edit(wanted, change, gesture) {
      const place = idsOf(latest.current).indexOf(wanted);
      const level = latest.current[place];
      if (level) store(spliced(latest.current, place, 1, change(level)), gesture);
    },
    move(wanted, to) {
      const from = idsOf(latest.current).indexOf(wanted);
      if (from >= 0 && latest.current[to]) store(moved(latest.current, from, to));
    },
  };
}
