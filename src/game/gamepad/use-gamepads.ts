import { useStore } from 'jotai';
import { useEffect, useEffectEvent, type RefObject } from 'react';
import { DIRECTIONS } from '#kit/contract/controls.ts';
import { showNotice } from '#lib/notices.ts';
import { useSettled } from '#ui/use-settled.ts';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';
import { pollPads } from './poll-pads';
import { connectedPads, type Pressable } from './read-pad';
import { steerMenu } from './steer-menu';

/** Plays the game and its menus by gamepad. */
export function useGamepads(area: RefObject<HTMLElement | null>): void {
  const { bus, atoms } = useGame();
  const { actions } = useControls().controls;
  const store = useStore();
  // The first look at the gamepads blocks the page for most of a frame.
  const settled = useSettled();

  /** Returns the action that the button now holds, if any. */
  const onPress = useEffectEvent((pad: number, seat: number, button: Pressable): string | void => {
    const status = store.get(atoms.status);
    if (button === 'start') {
      if (document.querySelector('dialog[open]')) return;
      bus.emit(status === 'playing' ? 'pause' : status === 'paused' ? 'resume' : 'start');
    } else if (status === 'playing') {
      const action = actions.find(
        ({ pad: own, player = seat }) => own === button && player === seat,
      );
      if (action) bus.emit('press', { action: action.id, source: `pad-${pad}`, down: true });
      return action?.id;
    } else if (area.current) {
      steerMenu(area.current, button);
    }
  });

  useEffect(() => {
    if (!settled) return undefined;
    /** Only a pad that has been used has a seat. Each holds its actions, by button. */
    const seated = new Map<number, Map<Pressable, string>>();

    function press(pad: number, button: Pressable): void {
      const holding = seated.get(pad) ?? new Map<Pressable, string>();
      seated.set(pad, holding);
      const seat = [...seated.keys()].filter((other) => other <= pad).length;
      const action = onPress(pad, seat, button);
      if (action) holding.set(button, action);
    }

    function release(pad: number, button: Pressable): void {
      const action = seated.get(pad)?.get(button);
      seated.get(pad)?.delete(button);
      if (action) bus.emit('press', { action, source: `pad-${pad}`, down: false });
    }

    function onDisconnect(): void {
      const left = connectedPads().map(({ index }) => index);
      for (const pad of [...down.keys()].filter((index) => !left.includes(index))) {
        down.delete(pad);
        if (!seated.delete(pad) || store.get(atoms.status) !== 'playing') continue;
        bus.emit('pause');
        showNotice({ id: 'gamepad', text: 'A gamepad was disconnected, so the game is paused.' });
      }
    }

    const listening = new AbortController();
    const { signal } = listening;
    const down = pollPads(signal, press, release);
    window.addEventListener('gamepaddisconnected', onDisconnect, { signal });
    // A pause or a new run lets go of everything, so a stick that is still tilted has to press again.
    function pressAgain(): void {
      for (const pad of seated.keys()) {
        for (const way of DIRECTIONS) if (down.get(pad)?.has(way)) press(pad, way);
      }
    }
    const stops = [
      bus.on('status', (status) => status === 'playing' && pressAgain()),
      bus.on('restart', ({ autoStart }) => {
        // A retry in play changes no status. The new run is built once every listener has heard.
        if (autoStart && store.get(atoms.status) === 'playing') queueMicrotask(pressAgain);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      listening.abort();
    };
  }, [bus, atoms, store, settled]);
}
