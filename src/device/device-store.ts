import { atom, type WritableAtom } from 'jotai';
import * as v from 'valibot';
import { storedValue } from './stored-value';
import { versionedFormat, type Values } from './versioned-format';

export const MIN_GAME_SPEED = 50;

function percent(min: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(100));
}

const FIELDS = {
  /** Game ids, oldest first. */
  favourites: v.optional(v.array(v.string()), []),
  muted: v.optional(v.boolean(), false),
  music: v.optional(v.boolean(), false),
  /** Mute turned the music off, so lifting it turns the music on again. */
  resumeMusic: v.optional(v.boolean(), false),
  /** The effects were turned off by their own switch and not by Mute, so they stay off. */
  keepEffectsOff: v.optional(v.boolean(), false),
  /** Shows arrow buttons in the games that are steered by swipes. */
  directionPad: v.optional(v.boolean(), false),
  /** The options last chosen, by `{game}/{mode}`. */
  gameOptions: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
  /** Remapped keys, by `{game}/{mode}` (with `/two-player` added for two at once) and action. */
  keys: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string()))), {}),
  /** The keys of the levels that were reached while nobody was signed in. */
  visitorLevels: v.optional(v.array(v.string()), []),
  /** The controls that have been used, named as in `keys`. The others are shown over the field. */
  usedControls: v.optional(v.array(v.string()), []),
  leftHanded: v.optional(v.boolean(), false),
  /** When false, the system's preference decides. */
  reducedMotion: v.optional(v.boolean(), false),
  gameSpeed: v.optional(percent(MIN_GAME_SPEED), 100),
  effectsVolume: v.optional(percent(0), 100),
  musicVolume: v.optional(percent(0), 100),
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
export const keysAtom = deviceAtom('keys');
export const usedControlsAtom = deviceAtom('usedControls');
export const leftHandedAtom = deviceAtom('leftHanded');
export const reducedMotionAtom = deviceAtom('reducedMotion');
export const gameSpeedAtom = deviceAtom('gameSpeed');
export const effectsVolumeAtom = deviceAtom('effectsVolume');
export const musicVolumeAtom = deviceAtom('musicVolume');
