import type { ModeId } from '#kit/contract/entry.ts';
import { randomToken } from '#lib/random-token.ts';
import type { Design } from '#variants/design.ts';
import type { DesignStore } from '#variants/design-store.ts';

const madeHere = new Set<string>();

/** The id of a design that its first edit will make. */
export function newDesignId(): string {
  const id = randomToken(12);
  madeHere.add(id);
  return id;
}

/** The first of `wanted` that can be edited here, else the last edited. An unused id is the stock game. */
export function pickDesign(
  { known, list, isWhole }: DesignStore,
  game: string,
  mode: ModeId,
  wanted: readonly (string | undefined)[],
): string {
  const fits = (one: Design): boolean => one.game === game && one.mode === mode && !one.isDeleted;
  const canOpen = (id = ''): boolean => {
    const design = known.get(id);
    // While the designs cannot be read, an id that seems unused may be that of one of them.
    return design ? fits(design) : id !== '' && (isWhole || madeHere.has(id));
  };
  // After a deletion, the next edit must not land on a design that nobody opened.
  const wasDeleted = wanted.some((id = '') => known.get(id)?.isDeleted);
  const latest = wasDeleted ? undefined : list.find(fits)?.id;
  return wanted.find(canOpen) ?? latest ?? newDesignId();
}
