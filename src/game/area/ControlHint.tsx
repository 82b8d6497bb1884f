import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { Controls } from '#kit/contract/controls.ts';
import { keyLines, type KeyLine } from '#settings/key-lines.ts';
import { keyNameAtom } from '#settings/key-names.ts';
import { Keys } from '#settings/Keys.tsx';
import { useControls } from '../use-controls';
import styles from './ControlHint.module.css';
import { useTouchScreen } from './use-touch-screen';

const HAND =
  'M18 36V10a6 6 0 0 1 12 0v14a5 5 0 0 1 10 2 5 5 0 0 1 9 3 5 5 0 0 1 9 3v12c0 12-7 20-19 20-10 0-14-3-19-10L6 38c-4-6 3-11 8-6z';

/** Of an alphabet, only so many letters are shown. */
const LETTERS_SHOWN = 3;
const LONGEST_SET = 4;

/** How a finger moves, told from what the game reads, so that a game need not declare it. */
function motionOf({ actions, axes = [] }: Controls): 'tap' | 'across' | 'upright' | 'swipe' {
  const reads = (axis: string, pad: string): boolean =>
    axes.length > 0 ? axes.includes(axis) : actions.some((action) => action.pad === pad);
  const [across, upright] = [reads('x', 'left'), reads('y', 'up')];
  if (across && upright) return axes.length > 0 ? 'tap' : 'swipe';
  return across ? 'across' : upright ? 'upright' : 'tap';
}

/** The first line of keys, with the main button's or the second player's. */
function mainKeys({ actions }: Controls): KeyLine[] {
  const lines = keyLines(actions);
  const letters = lines[0]?.sets[0] ?? [];
  if (lines[0] && letters.length > LONGEST_SET)
    return [{ ...lines[0], sets: [letters.slice(0, LETTERS_SHOWN)] }];
  const second = actions.find(({ pad, player }) => pad === 'a' || player === 2);
  return lines.filter(
    ({ does }, index) => index === 0 || does === (second?.group ?? second?.label),
  );
}

/** A moving hand, or keys that press themselves, over the field. */
export function ControlHint(): ReactNode {
  const { controls, mode } = useControls();
  const nameOf = useAtomValue(keyNameAtom);
  const lines = mainKeys(controls).map(({ does, sets: [keys = []] }) => ({ does, keys }));
  const byHand = useTouchScreen() || lines.length === 0;
  // A game of letters has its own keyboard low in the field.
  const isTyped = lines[0]?.keys[0]?.startsWith('letter:');
  const name = byHand
    ? (mode.prompt?.touch ??
      controls.touch
        .slice(0, 1)
        .map(({ gesture, does }) => `${gesture}: ${does}`)
        .join(''))
    : (mode.prompt?.keys ??
      lines.map(({ does, keys }) => `${keys.map(nameOf).join(', ')}: ${does}`).join('. '));
  return (
    <div
      role="img"
      aria-label={name || 'Tap to play'}
      className={styles.hint}
      data-high={mode.prompt?.high ?? (!byHand && isTyped)}
    >
      {byHand ? (
        <div className={styles.hand} data-motion={motionOf(controls)}>
          <svg viewBox="0 0 64 68">
            <path d={HAND} />
          </svg>
        </div>
      ) : (
        lines.map(({ does, keys }) => (
          <div key={does} className={styles.keys} data-count={keys.length}>
            <Keys keys={keys} />
          </div>
        ))
      )}
    </div>
  );
}
