import { atom, type WritableAtom } from 'jotai';
import {
  readStorage,
  removeStorage,
  setAside,
  warnNewerData,
  watchStorage,
  writeStorage,
} from './storage';

export interface Decoded<Value> {
  /** Whatever could be rescued, with defaults for the rest. */
  readonly value: Value;
  readonly problem?: 'damaged' | 'newer';
}

export interface Format<Value> {
  /** The value when nothing is stored, or the text is not JSON. */
  readonly empty: Value;
  readonly decode: (json: unknown) => Decoded<Value>;
  /** The JSON to store, if it is not the value itself. A null value removes the key. */
  readonly encode?: (value: Value) => unknown;
  /** In place of `JSON.stringify`. */
  readonly stringify?: (json: unknown) => string;
}

/** Must be pure: until it is saved, it is applied again to whatever another tab writes. */
export type Change<Value> = (value: Value) => Value;

export interface StoredValue<Value> {
  /** The same object until something changes. */
  readonly read: () => Value;
  /** Changes the latest stored value, and says whether that was saved or only held in memory. */
  readonly update: (change: Change<Value>) => boolean;
  /** Calls back after a change in this tab or another. */
  readonly subscribe: (listener: () => void) => () => void;
  readonly atom: WritableAtom<Value, [Change<Value>], boolean>;
}

function decodeText<Value>(text: string | null, format: Format<Value>): Decoded<Value> {
  if (text === null) return { value: format.empty };
  try {
    return format.decode(JSON.parse(text));
  } catch {
    return { value: format.empty, problem: 'damaged' };
  }
}

/** One key of local storage that survives blocked and full storage, damage, and other tabs. */
export function storedValue<Value>(key: string, format: Format<Value>): StoredValue<Value> {
  const listeners = new Set<() => void>();
  let unsaved: Change<Value>[] = [];
  let seen: (Decoded<Value> & { text: string | null }) | undefined;

  function load(): NonNullable<typeof seen> {
    const text = readStorage(key);
    if (seen?.text === text) return seen;
    const { value, problem } = decodeText(text, format);
    const loaded = { text, problem, value: unsaved.reduce((sum, change) => change(sum), value) };
    seen = loaded;
    if (problem === 'damaged' && text !== null) setAside(key, text);
    if (problem === 'newer') warnNewerData();
    return loaded;
  }

  function save(): boolean {
    const { text, problem, value } = load();
    if (problem === 'newer') return false;
    if (problem === 'damaged' && text !== null && !setAside(key, text)) return false;
    const written =
      value === null
        ? null
        : (format.stringify ?? JSON.stringify)(format.encode ? format.encode(value) : value);
    if (written === null) removeStorage(key);
    else if (!writeStorage(key, written)) return false;
    unsaved = [];
    // The browser's own copy of a long text compares with the next read at once, and ours does not.
    seen = { text: readStorage(key), value };
    return true;
  }

  const read = (): Value => load().value;
  const announce = (): void => listeners.forEach((listener) => listener());

  function update(change: Change<Value>): boolean {
    const current = load();
    seen = { ...current, value: change(current.value) };
    unsaved.push(change);
    const saved = save();
    announce();
    return saved;
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  watchStorage(key, (cleared) => {
    if (cleared) [unsaved, seen] = [[], undefined];
    announce();
  });

  const revision = atom(0);
  revision.onMount = (set) => {
    const refresh = (): void => set((count) => count + 1);
    refresh();
    return subscribe(refresh);
  };
  const valueAtom = atom(
    (get) => {
      get(revision);
      return read();
    },
    (_get, set, change: Change<Value>) => {
      const saved = update(change);
      set(revision, (count) => count + 1);
      return saved;
    },
  );

  return { read, update, subscribe, atom: valueAtom };
}
