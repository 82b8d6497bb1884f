import { atom, type Atom } from 'jotai';

declare global {
  interface Navigator {
    /** Chromium only, and only on a secure page. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  Escape: 'Esc',
};

const layoutAtom = atom<ReadonlyMap<string, string> | undefined>(undefined);
layoutAtom.onMount = (set) => {
  navigator.keyboard?.getLayoutMap().then(set, () => {});
};

/** Names a key by what is printed on it where the browser tells: on AZERTY, `KeyW` is "Z". */
export const keyNameAtom: Atom<(key: string) => string> = atom((get) => {
  const layout = get(layoutAtom);
  return (key: string): string => {
    if (key.startsWith('letter:')) return key.slice('letter:'.length).toUpperCase();
    const printed = key.startsWith('Digit') ? undefined : layout?.get(key)?.toUpperCase();
    return (
      printed ?? NAMES[key] ?? key.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/, '$1 $2')
    );
  };
});
