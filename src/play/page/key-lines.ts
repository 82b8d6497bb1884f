import type { ActionSpec } from '../../../scenes/kit/contract/controls';

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  NumpadEnter: 'Num Enter',
};

export function keyName(key: string): string {
  if (key.startsWith('letter:')) return key.slice('letter:'.length).toUpperCase();
  return NAMES[key] ?? key.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/, '$1 $2');
}

export interface KeyLine {
  readonly does: string;
  /** Alternatives, each a set of key names: [["←", "→"], ["A", "D"]]. */
  readonly sets: readonly (readonly string[])[];
}

/** A group of more actions than this is an alphabet, and is shown as a range. */
const LONGEST_SET = 6;

/** One line for each action or group of actions that has a key. */
export function keyLines(actions: readonly ActionSpec[]): KeyLine[] {
  const titleOf = ({ group, label }: ActionSpec): string => group ?? label;
  const keyed = actions.filter(({ keys }) => keys.length > 0);
  return [...new Set(keyed.map(titleOf))].map((does) => {
    const members = keyed.filter((action) => titleOf(action) === does);
    const depth = Math.max(...members.map(({ keys }) => keys.length));
    const sets = Array.from({ length: depth }, (_, index) => {
      const names = members.flatMap(({ keys }) => keys.slice(index, index + 1)).map(keyName);
      return names.length > LONGEST_SET ? [`${names[0]}–${names.at(-1)}`] : names;
    });
    return { does, sets };
  });
}
