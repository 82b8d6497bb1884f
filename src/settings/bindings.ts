import type { ActionSpec } from '#kit/contract/controls.ts';

/** A player's keys for one set of controls, by action. Actions that are left out keep their own. */
export type Bindings = Readonly<Record<string, string[]>>;

/** Keys that the page or the browser needs, and what for. */
export const RESERVED: Readonly<Record<string, string>> = {
  KeyP: 'Pause',
  Escape: 'Pause',
  Tab: 'moving around the page',
  ...Object.fromEntries(
    ['Control', 'Alt', 'Meta'].flatMap((key) =>
      ['Left', 'Right'].map((side) => [key + side, 'browser shortcuts']),
    ),
  ),
  ...Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 'browser shortcuts']),
  ),
};

/** Letters that a game reads as letters stay where they are. */
export function isRemappable({ keys }: ActionSpec): boolean {
  return keys.length > 0 && !keys.some((key) => key.startsWith('letter:'));
}

export function withBindings(actions: readonly ActionSpec[], bindings: Bindings): ActionSpec[] {
  return actions.map((action) => {
    const keys = bindings[action.id];
    return keys?.length && isRemappable(action) ? { ...action, keys } : action;
  });
}

/** The place of one key among an action's keys. An index past the last adds a key. */
export interface Slot {
  readonly action: ActionSpec;
  readonly index: number;
}

/** Puts a key in a slot. An action that had the key gets the slot's old key in exchange, if any. */
export function bind(
  actions: readonly ActionSpec[],
  { action, index }: Slot,
  key: string,
): Bindings {
  const replaced = action.keys.slice(index, index + 1);
  const changes = actions.flatMap(({ id, keys }): [string, string[]][] => {
    if (id === action.id) return [[id, [...new Set(keys.toSpliced(index, 1, key))]]];
    return keys.includes(key) ? [[id, keys.flatMap((own) => (own === key ? replaced : own))]] : [];
  });
  return Object.fromEntries(changes);
}
