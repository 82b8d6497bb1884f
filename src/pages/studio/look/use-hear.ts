import { useAtomValue } from 'jotai';
import { playSound, prepareSounds, wakeSound, type Sound } from '#kit/stage/sound.ts';
import { effectsVolumeAtom, mutedAtom } from '#device/device-store.ts';

async function play(sound: Sound, volume: number): Promise<void> {
  wakeSound();
  await prepareSounds({ sound });
  // A game drops a sound that comes before the device is awake. Here the first tap must be heard.
  await (await import('zzfx')).ZZFX.audioContext.resume();
  playSound(sound, volume);
}

/** Plays a sound as the game would. Call it from a tap or a key press. */
export function useHear(): { hear: (sound: Sound) => void; isSilent: boolean } {
  const volume = useAtomValue(effectsVolumeAtom) / 100;
  const isSilent = useAtomValue(mutedAtom) || volume === 0;
  return {
    isSilent,
    hear(sound) {
      // A browser with no sound device can still edit.
      if (!isSilent && sound.length > 0) play(sound, volume).catch(() => {});
    },
  };
}
