import type { ActionSpec } from '../../scenes/kit/contract/controls';

export interface KeyLine {
  readonly does: string;
  /** Alternatives, each a set of keys: [["ArrowLeft", "ArrowRight"], ["KeyA", "KeyD"]]. */
  readonly sets: readonly (readonly string[])[];
}

/** One line for each action or group of actions that has a key. */
export function keyLines(actions: readonly ActionSpec[]): KeyLine[] {
  const titleOf = ({ group, label }: ActionSpec): string => group ?? label;
  const keyed = actions.filter(({ keys }) => keys.length > 0);
  return [...new Set(keyed.map(titleOf))].map((does) => {
    const members = keyed.filter((action) => titleOf(action) === does);
    const depth = Math.max(...members.map(({ keys }) => keys.length));
    const sets = Array.from({ length: depth }, (_, index) =>
      members.flatMap(({ keys }) => keys.slice(index, index + 1)),
    );
    return { does, sets };
  });
}
