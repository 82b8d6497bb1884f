import { createStore } from 'jotai';
import { expect, test } from 'vitest';
import '../harness/page-setup';
import { effectsSwitchAtom, musicSwitchAtom, silenceAtom } from '#device/silence.ts';

const SWITCHES = { mute: silenceAtom, effects: effectsSwitchAtom, music: musicSwitchAtom };

test.each([
  ['mute', 'mute'],
  ['mute music', 'effects music'],
  ['mute effects', 'effects'],
  ['mute mute', 'effects'],
  ['music mute mute', 'effects music'],
  ['music mute music', 'effects music'],
  ['effects music', 'music'],
  ['effects mute', 'effects'],
  ['music effects mute mute', 'music'],
  ['music effects music music', 'music'],
])('after pressing %s, what is on is: %s', (pressed, on) => {
  const store = createStore();
  for (const name of pressed.split(' ')) store.set(SWITCHES[name], !store.get(SWITCHES[name]));
  expect(Object.keys(SWITCHES).filter((name) => store.get(SWITCHES[name]))).toEqual(on.split(' '));
});
