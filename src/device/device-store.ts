import { atom, type WritableAtom } from 'jotai';
import * as v from 'valibot';
import { storedValue } from './stored-value';
import { versionedFormat, type Values } from './versioned-format';

const FIELDS = {
  /** Game ids, oldest first. */
  favourites: v.optional(v.array(v.string()), []),
  muted: v.optional(v.boolean(), false),
  music: v.optional(v.boolean(), false),
  /** Shows arrow buttons in the games that are steered by swipes. */
  directionPad: v.optional(v.boolean(), false),
  /** The options last chosen, by `{game}/{mode}`. */
  gameOptions: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
};

export type Device = Values<typeof FIELDS>;

/** What belongs to this browser, whoever is signed in. */
export const deviceStore = storedValue('gamebar_device', versionedFormat(1, FIELDS));

type FieldAtom<Value> = WritableAtom<Value, [Value | ((current: Value) => Value)], void>;

/** Writes only its own field, so that it cannot undo another tab's change to the rest. */
export function deviceAtom<Name extends keyof Device>(name: Name): FieldAtom<Device[Name]> {
  return atom(
    (get) => get(deviceStore.atom)[name],
    (_get, set, next) => {
      set(deviceStore.atom, (device) => ({
        ...device,
        [name]: typeof next === 'function' ? next(device[name]) : next,
      }));
    },
  );
}

export const favouritesAtom = deviceAtom('favourites');
export const mutedAtom = deviceAtom('muted');
export const musicAtom = deviceAtom('music');
export const directionPadAtom = deviceAtom('directionPad');
export const gameOptionsAtom = deviceAtom('gameOptions');
