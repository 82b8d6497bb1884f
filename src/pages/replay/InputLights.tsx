import { useAtomValue } from 'jotai';
import { useMemo, type ReactNode } from 'react';
import type { RunLog } from '#kit/contract/run.ts';
import { isAxis } from '#kit/input/tick-input.ts';
import { useControls } from '#game/use-controls.ts';
import { useGame } from '#game/use-game.ts';
import { Keys } from '#settings/Keys.tsx';
import styles from './InputLights.module.css';

/** A tap may be over within one tick, which is too short to see. */
const GLOW_TICKS = 8;
/** More actions than this are an alphabet, of which only the lit ones are shown. */
const MOST_LIGHTS = 9;

/** The actions that went down in the last few ticks before `tick`. */
function recentPresses(input: RunLog['input'], tick: number): Set<string> {
  let [low, high] = [0, input.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((input[middle]?.[0] ?? 0) < tick - GLOW_TICKS) low = middle + 1;
    else high = middle;
  }
  const pressed = new Set<string>();
  for (let entry = input[low]; entry && entry[0] < tick; entry = input[++low]) {
    if (entry[2] === 1) pressed.add(entry[1]);
  }
  return pressed;
}

/** Shows what the player was pressing, and where they pointed, at the moment on screen. */
export function InputLights({ input }: { input: RunLog['input'] }): ReactNode {
  const { atoms } = useGame();
  const tick = useAtomValue(atoms.tick);
  const active = useAtomValue(atoms.mounted)?.handle.activeInput();
  const { actions } = useControls().controls;
  const used = useMemo(() => new Set(input.map(([, name]) => name)), [input]);
  const pressed = recentPresses(input, tick);
  const isLit = (id: string): boolean => pressed.has(id) || Boolean(active?.has(id));

  const declared = [...actions, { id: 'tap', label: 'Tap', keys: [] }];
  // A word list's own letters are not among the game's actions.
  const letters = [...used]
    .filter((name) => name.length === 1 && !isAxis(name) && !declared.some(({ id }) => id === name))
    .map((id) => ({ id, label: id, keys: [] }));
  const lights = [...declared.filter(({ id }) => used.has(id)), ...letters];
  const shown = lights.length > MOST_LIGHTS ? lights.filter(({ id }) => isLit(id)) : lights;
  return (
    <ul aria-label="Inputs" className={styles.lights}>
      {shown.map(({ id, label, keys: [key] }) => (
        <li key={id} title={label} data-lit={isLit(id)}>
          <span aria-hidden>{key ? <Keys keys={[key]} /> : label}</span>
          <span className="visually-hidden">{label}</span>
        </li>
      ))}
      {[...used].filter(isAxis).map((axis) => (
        <li key={axis} className={styles.axis} data-lit={active?.has(axis)}>
          {axis} {active?.get(axis) ?? '–'}
        </li>
      ))}
    </ul>
  );
}
