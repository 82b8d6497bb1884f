import { closestCenter, DndContext, MouseSensor, TouchSensor } from '@dnd-kit/core';
import type { DndContextProps } from '@dnd-kit/core';
import { horizontalListSortingStrategy, SortableContext, useSortable } from '@dnd-kit/sortable';
import { useAtomValue } from 'jotai';
import { TriangleAlert } from 'lucide-react';
import {
  memo,
  useCallback,
  useEffect,
  useId,
  useMemo,
  useRef,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { hasGrid } from '#kit/levels/spec.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { useGame } from '#game/use-game.ts';
import { LevelPoster } from '#game/levels/LevelPoster.tsx';
import type { Editor } from '../editor/use-editor';
import { problemsOf, tuningOf } from './level-checks';
import { idsOf } from './level-list';
import { pictureOf } from './level-picture';
import styles from './Levels.module.css';
import type { LevelList } from './use-level-list';

/** A finger holds a level to lift it, so that a swipe still scrolls the strip. */
const SENSORS = [
  { sensor: MouseSensor, options: { activationConstraint: { distance: 6 } } },
  { sensor: TouchSensor, options: { activationConstraint: { delay: 250, tolerance: 8 } } },
];
/** The library would read out ids. The level takes the focus, and its name has its place. */
const silence = (): undefined => undefined;
const ACCESSIBILITY: DndContextProps['accessibility'] = {
  announcements: {
    onDragStart: silence,
    onDragOver: silence,
    onDragEnd: silence,
    onDragCancel: silence,
  },
};
const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface ChoiceProps {
  id: string;
  name: string;
  /** Only a level with a grid has one of its own. */
  picture?: string;
  tuning: TuningValues;
  place: number;
  group: string;
  isFaulty: boolean;
  isChosen: boolean;
  onChoose: (id: string) => void;
}

const Choice = memo(function Choice(props: ChoiceProps): ReactNode {
  const { id, picture, tuning, place, group, isFaulty, isChosen, onChoose } = props;
  const { setNodeRef, listeners, transform, isDragging } = useSortable({ id, transition: null });
  const name = `${place + 1}. ${props.name}${isFaulty ? ', has problems' : ''}`;
  return (
    <label
      ref={setNodeRef}
      className={styles.choice}
      title={name}
      data-dragged={isDragging || undefined}
      style={{ transform: transform ? `translateX(${transform.x}px)` : undefined }}
      {...listeners}
    >
      <input
        type="radio"
        name={group}
        value={id}
        aria-label={name}
        aria-keyshortcuts="Shift+ArrowLeft Shift+ArrowRight"
        checked={isChosen}
        onChange={() => onChoose(id)}
      />
      {picture ? <img src={picture} alt="" /> : <LevelPoster tuning={tuning} />}
      <span aria-hidden data-faulty={isFaulty || undefined}>
        {place + 1}
        {isFaulty && <TriangleAlert size={13} />}
      </span>
    </label>
  );
});

interface LevelStripProps {
  editor: Editor;
  list: LevelList;
}

/** Every level as a small picture, in order, to pick the one to edit or to move it. */
export function LevelStrip({ editor, list }: LevelStripProps): ReactNode {
  const spec = editor.subject.levelSpec;
  const { levels, index } = list;
  const skin = useAtomValue(useGame().atoms.skin);
  const group = useId();
  const strip = useRef<HTMLDivElement>(null);
  const order = idsOf(levels).join();
  const ids = useMemo(() => order.split(','), [order]);
  const inputOf = (id: string): HTMLElement | null | undefined =>
    strip.current?.querySelector<HTMLElement>(`[value="${id}"]`);

  const centreChosen = useCallback(() => {
    const { current } = strip;
    const chosen = current?.children[index];
    if (!current || !(chosen instanceof HTMLElement)) return;
    current.scrollLeft = chosen.offsetLeft - (current.clientWidth - chosen.clientWidth) / 2;
  }, [index]);
  useEffect(centreChosen, [centreChosen]);

  const drop: DndContextProps['onDragEnd'] = ({ active, over }) => {
    const id = String(active.id);
    if (over) list.move(id, ids.indexOf(String(over.id)));
    list.select(id);
    inputOf(id)?.focus({ preventScroll: true });
  };

  function moveByKey(event: KeyboardEvent): void {
    const step = MOVES[event.key];
    if (!step || !event.shiftKey) return;
    event.preventDefault();
    list.move(list.id, index + step);
  }

  return (
    <DndContext
      sensors={SENSORS}
      collisionDetection={closestCenter}
      accessibility={ACCESSIBILITY}
      onDragEnd={drop}
    >
      <SortableContext items={ids} strategy={horizontalListSortingStrategy}>
        <div
          ref={strip}
          role="radiogroup"
          aria-label="Level"
          className={styles.strip}
          onKeyDown={moveByKey}
          // A picture has no width until it has loaded.
          onLoad={centreChosen}
        >
          {levels.map((level, place) => (
            <Choice
              key={ids[place]}
              id={ids[place] as string}
              name={level.name}
              picture={
                spec.kind === 'grid' && hasGrid(level)
                  ? pictureOf(spec, level, tuningOf(editor, level), skin).url
                  : undefined
              }
              tuning={tuningOf(editor, level)}
              place={place}
              group={group}
              isFaulty={problemsOf(editor, level).length > 0}
              isChosen={place === index}
              onChoose={list.select}
            />
          ))}
        </div>
      </SortableContext>
    </DndContext>
  );
}
