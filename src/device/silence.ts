// Mute and the two sound switches are three views of one state, so each shows what is heard.
import { atom, type WritableAtom } from 'jotai';
import { deviceStore, type Device } from './device-store';

/** False in the bare player, which has no music and so no controls for it. */
export const hasMusicAtom = atom(true);

function soundSwitch(
  read: (device: Device) => boolean,
  change: (device: Device, on: boolean) => Partial<Device>,
): WritableAtom<boolean, [boolean], void> {
  return atom(
    (get) => read(get(deviceStore.atom)),
    (_get, set, on) => set(deviceStore.atom, (device) => ({ ...device, ...change(device, on) })),
  );
}

/** The Mute button. Lifting it brings back what it turned off, or else the effects. */
export const silenceAtom = soundSwitch(
  ({ muted, music }) => muted && !music,
  ({ muted, music, resumeMusic, keepEffectsOff }, silent) => {
    if (silent) return { muted: true, music: false, resumeMusic: music, keepEffectsOff: muted };
    const effectsOff = keepEffectsOff && resumeMusic;
    return {
      muted: effectsOff,
      keepEffectsOff: effectsOff,
      music: resumeMusic,
      resumeMusic: false,
    };
  },
);

export const effectsSwitchAtom = soundSwitch(
  ({ muted }) => !muted,
  (_device, on) => ({ muted: !on, keepEffectsOff: !on, resumeMusic: false }),
);

/** Turning the music on lifts Mute, for the effects as well. */
export const musicSwitchAtom = soundSwitch(
  ({ music }) => music,
  ({ muted, keepEffectsOff }, on) => ({
    music: on,
    muted: muted && (keepEffectsOff || !on),
    keepEffectsOff: on ? keepEffectsOff : muted,
    resumeMusic: false,
  }),
);
