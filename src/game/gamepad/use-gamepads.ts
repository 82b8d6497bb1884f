import { useStore } from 'jotai';
import { useEffect, useEffectEvent, type RefObject } from 'react';
import { DIRECTIONS } from '../../../scenes/kit/contract/controls';
import { showNotice } from '../../lib/notices';
import { useSettled } from '../../ui/use-settled';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';
import { connectedPads, readPad, type Pressable } from './read-pad';
import { steerMenu } from './steer-menu';

/** Plays the game and its menus by gamepad. It polls only while one is connected. */
export function useGamepads(area: RefObject<HTMLElement | null>): void {
  const { bus, atoms } = useGame();
  const { actions } = useControls().controls;
  const store = useStore();
  // The first look at the gamepads blocks the page for most of a frame.
  const settled = useSettled();

  const onButton = useEffectEvent((order: number, button: Pressable, down: boolean): void => {
    const status = store.get(atoms.status);
    if (button === 'start') {
      if (!down || document.querySelector('dialog[open]')) return;
      bus.emit(status === 'playing' ? 'pause' : status === 'paused' ? 'resume' : 'start');
    } else if (status === 'playing') {
      const action = actions.find(({ pad, player = order }) => pad === button && player === order);
      if (action) bus.emit('press', { action: action.id, source: `pad-${order}`, down });
    } else if (down && area.current) {
      steerMenu(area.current, button);
    }
  });

  useEffect(() => {
    if (!settled) return undefined;
    const held = new Map<number, ReadonlySet<Pressable>>();
    let frame = 0;

    function poll(): void {
      const pads = connectedPads();
      pads.forEach((pad, place) => {
        // The press that wakes a pad, or that opened this page, is not a command.
        const before = held.get(pad.index) ?? readPad(pad, new Set());
        const now = readPad(pad, before);
        held.set(pad.index, now);
        for (const button of before) if (!now.has(button)) onButton(place + 1, button, false);
        for (const button of now) if (!before.has(button)) onButton(place + 1, button, true);
      });
      frame = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    }

    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('gamepadconnected', () => frame || poll(), { signal });
    window.addEventListener(
      'gamepaddisconnected',
      () => {
        held.clear();
        if (store.get(atoms.status) !== 'playing') return;
        bus.emit('pause');
        showNotice({ id: 'gamepad', text: 'A gamepad was disconnected, so the game is paused.' });
      },
      { signal },
    );
    // Pausing lets go of everything, so a stick that is still tilted has to press again.
    const stop = bus.on('status', (status) => {
      if (status !== 'playing') return;
      connectedPads().forEach((pad, place) => {
        for (const way of DIRECTIONS)
          if (held.get(pad.index)?.has(way)) onButton(place + 1, way, true);
      });
    });
    poll();
    return () => {
      stop();
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, [bus, atoms, store, settled]);
}
