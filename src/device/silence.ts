import { atom } from 'jotai';
import { deviceStore } from './device-store';

/** The Mute button. It works the two switches of Settings, so they always show what is heard. */
export const silenceAtom = atom(
  (get) => get(deviceStore.atom).muted && !get(deviceStore.atom).music,
  (_get, set, silent: boolean) => {
    set(deviceStore.atom, (device) => ({
      ...device,
      muted: silent,
      music: !silent && (device.music || device.resumeMusic),
      resumeMusic: silent && device.music,
    }));
  },
);
