import { atom } from 'jotai';

/** The open modals, the topmost last. Only what is inside that one can be seen and pressed. */
export const openDialogsAtom = atom<readonly HTMLDialogElement[]>([]);
