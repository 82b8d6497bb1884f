import type { ActionSpec } from '#kit/contract/controls.ts';

export interface KeyLine {
  readonly does: string;
  /** Alternatives, each a set of keys: [["ArrowLeft", "ArrowRight"], ["KeyA", "KeyD"]]. */
  readonly sets: readonly (readonly string[])[];
}

function groupsOf(
  actions: readonly ActionSpec[],
): { does: string; members: ActionSpec[]; depth: number }[] {
  const titleOf = ({ group, label }: ActionSpec): string => group ?? label;
  const keyed = actions.filter(({ keys }) => keys.length > 0);
  return [...new Set(keyed.map(titleOf))].map((does) => {
    const members = keyed.filter((action) => titleOf(action) === does);
    return { does, members, depth: Math.min(...members.map(({ keys }) => keys.length)) };
  });
}

/** One line for each action or group of actions, with the sets that have a key for every member. */
export function keyLines(actions: readonly ActionSpec[]): KeyLine[] {
  return groupsOf(actions).map(({ does, members, depth }) => ({
    does,
    sets: Array.from({ length: depth }, (_, index) =>
      members.flatMap(({ keys }) => keys.slice(index, index + 1)),
    ),
  }));
}

/** The keys that remapping has left outside any whole set, each under its own action. */
export function spareKeyLines(actions: readonly ActionSpec[]): KeyLine[] {
  return groupsOf(actions).flatMap(({ members, depth }) =>
    members
      .filter(({ keys }) => keys.length > depth)
      .map(({ label, keys }) => ({
        does: `Also ${label.toLowerCase()}`,
        sets: keys.slice(depth).map((key) => [key]),
      })),
  );
}
