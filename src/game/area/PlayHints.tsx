import { useAtom, useAtomValue } from 'jotai';
import { useLayoutEffect, type ReactNode } from 'react';
import { usedControlsAtom } from '#device/device-store.ts';
import { lateComponent } from '#lib/late.ts';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';
import styles from './PlayHints.module.css';

const ControlHint = lateComponent(async () => (await import('./ControlHint')).ControlHint);

/** True until the person at the screen has used these controls once, on this device. */
function useIsFirstPlay(): boolean {
  const { bus, atoms } = useGame();
  const { controls, bindingsKey } = useControls();
  const [used, setUsed] = useAtom(usedControlsAtom);
  const isFirst = !useAtomValue(atoms.piloted) && !used.includes(bindingsKey);

  useLayoutEffect(() => {
    if (!isFirst) return undefined;
    const done = (): void => setUsed((all) => [...new Set([...all, bindingsKey])]);
    const keys = new Set(controls.actions.flatMap((action) => action.keys));
    const onInput = (event: Event): void => {
      const isControl =
        !(event instanceof KeyboardEvent) ||
        [event.code, event.key, `letter:${event.key.toLowerCase()}`].some((key) => keys.has(key));
      if (isControl && (event.target as Element).closest?.('[role=application]')) done();
    };
    const types = ['keydown', 'pointerdown'];
    for (const type of types) window.addEventListener(type, onInput, true);
    const stop = bus.on('press', ({ down }) => down && done());
    return () => {
      stop();
      for (const type of types) window.removeEventListener(type, onInput, true);
    };
  }, [bus, controls, bindingsKey, isFirst, setUsed]);
  return isFirst;
}

/** The count-in after Resume, and the control to use: on a first play, and while a game waits for it. */
export function PlayHints(): ReactNode {
  const { atoms } = useGame();
  const beat = useAtomValue(atoms.countIn);
  const waiting = useAtomValue(atoms.waiting);
  const { prompt } = useControls().mode;
  const isFirstPlay = useIsFirstPlay();
  if (beat > 0) return <p className={styles.beat}>{beat}</p>;
  return (isFirstPlay || (waiting && prompt)) && <ControlHint />;
}
