import { useAtomValue } from 'jotai';
import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  ArrowUp,
  Crosshair,
  RotateCcw,
  RotateCw,
  Undo2,
} from 'lucide-react';
import { useState, type ComponentType, type PointerEvent, type ReactNode } from 'react';
import { DIRECTIONS, type ButtonIcon, type TouchButton } from '#kit/contract/controls.ts';
import { directionPadAtom } from '#device/device-store.ts';
import { useMediaQuery } from '#ui/use-media-query.ts';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';
import { keepFocus } from './focus';
import styles from './TouchControls.module.css';

const ICONS: Readonly<Record<ButtonIcon, ComponentType<{ size: number }>>> = {
  up: ArrowUp,
  down: ArrowDown,
  left: ArrowLeft,
  right: ArrowRight,
  fire: Crosshair,
  'rotate-left': RotateCcw,
  'rotate-right': RotateCw,
  'rotate-half': () => <b>180°</b>,
  drop: ArrowDownToLine,
  swap: ArrowLeftRight,
  undo: Undo2,
};

const PAD: readonly TouchButton[] = DIRECTIONS.map((action) => ({ action, icon: action }));

function isColumn(cluster: readonly TouchButton[]): boolean {
  const places = cluster.map(({ icon, place = icon }) => place);
  return places.toSorted().join() === 'down,up';
}

function ActionButton({ action, icon, place }: TouchButton): ReactNode {
  const { bus } = useGame();
  const label = useControls().controls.actions.find(({ id }) => id === action)?.label;
  const Icon = ICONS[icon];
  // `:active` does not apply once the game has cancelled the touch.
  const [held, setHeld] = useState(false);
  const press = (source: string, down: boolean): void => {
    setHeld(down);
    bus.emit('press', { action, source, down });
  };
  const release = ({ pointerId }: PointerEvent): void => press(`pointer-${pointerId}`, false);
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={label}
      data-action={action}
      data-place={place ?? icon}
      data-held={held}
      className={styles.button}
      onMouseDown={keepFocus}
      onPointerDown={({ pointerId }) => press(`pointer-${pointerId}`, true)}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
      onClick={({ detail }) => {
        // A screen reader clicks without a pointer.
        if (detail === 0) for (const down of [true, false]) press('click', down);
      }}
    >
      <Icon size={28} />
    </button>
  );
}

/** Directions under one thumb and actions under the other. They keep their room outside play. */
export function TouchControls(): ReactNode {
  const { atoms } = useGame();
  const { mode, controls } = useControls();
  const { buttons = [], optionalPad } = controls;
  const playing = useAtomValue(atoms.status) === 'playing';
  const wantsPad = useAtomValue(directionPadAtom);
  // A mouse gets them where its main button cannot do everything. A trackpad has no middle one.
  const needed = mode.turnBased || controls.actions.some(({ mouse }) => mouse);
  const usable = useMediaQuery('(any-pointer: coarse)') || needed;

  const all = [...(optionalPad && wantsPad ? PAD : []), ...(usable ? buttons : [])];
  const arrows = all.filter(({ icon, place = icon }) => DIRECTIONS.some((way) => way === place));
  const clusters = { arrows, actions: all.filter((button) => !arrows.includes(button)) };
  return Object.entries(clusters).map(
    ([name, cluster]) =>
      cluster.length > 0 && (
        <div
          key={name}
          className={styles[name]}
          data-count={cluster.length}
          data-column={isColumn(cluster)}
          inert={!playing}
        >
          {cluster.map((button) => (
            <ActionButton key={button.action} {...button} />
          ))}
        </div>
      ),
  );
}
