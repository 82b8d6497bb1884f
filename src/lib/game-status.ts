import { atom } from 'jotai';
import type { Status } from '#kit/host/bus.ts';

/** The status of the game on screen, if there is one, for the parts of the portal outside its page. */
export const gameStatusAtom = atom<Status | undefined>(undefined);

export const inRunAtom = atom((get) => ['playing', 'paused'].includes(get(gameStatusAtom) ?? ''));
