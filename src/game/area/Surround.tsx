import { useAtomValue } from 'jotai';
import { useEffect, useLayoutEffect, useState, type ReactNode, type RefObject } from 'react';
import { leftHandedAtom } from '#device/device-store.ts';
import type { DrawnField } from '#kit/host/bus.ts';
import { late, warnUnloaded } from '#lib/late.ts';
import { useGame } from '../use-game';
import styles from './GameArea.module.css';
import type { Painter } from './paint-surround';

const painting = late(() => import('./paint-surround'));

interface SurroundProps {
  area: RefObject<HTMLElement | null>;
  /** The element that the field is fitted into. */
  surface: RefObject<HTMLElement | null>;
}

/**
 * The game's world round its field: a still picture behind the canvas, outside the frame loop.
 * It is fetched once the field has been drawn, and a colour of the game's stands in until then.
 */
export function Surround({ area, surface }: SurroundProps): ReactNode {
  const { bus, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const leftHanded = useAtomValue(leftHandedAtom);
  const [drawn, setDrawn] = useState<DrawnField>();
  const [paint, setPaint] = useState<Painter>();
  const [picture, setPicture] = useState<string>();
  useLayoutEffect(() => bus.on('drawn', setDrawn), [bus]);

  const isDrawn = drawn !== undefined;
  useEffect(() => {
    if (!playable || !isDrawn) return;
    Promise.all([painting.load(), playable.surround && late(playable.surround).load()]).then(
      ([{ painterOf }, own]) => setPaint(() => painterOf(own?.default)),
      warnUnloaded,
    );
  }, [playable, isDrawn]);

  useEffect(() => {
    const [outer, inner] = [area.current, surface.current];
    if (!paint || !drawn || !outer || !inner) return undefined;
    const resizes = new ResizeObserver(() =>
      setPicture(paint(drawn, inner.getBoundingClientRect(), outer.getBoundingClientRect())),
    );
    resizes.observe(outer);
    resizes.observe(inner);
    return () => resizes.disconnect();
    // Changing hands can move the field without resizing it.
  }, [paint, drawn, area, surface, leftHanded]);

  return (
    <div className={styles.surround} style={{ backgroundColor: drawn?.color }} data-surround>
      {picture && <img src={picture} alt="" />}
    </div>
  );
}
