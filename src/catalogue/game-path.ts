import type { GameEntry, ModeId } from '#kit/contract/entry.ts';

/** Where a card or a tile leads. A game's plain address is always Classic. */
export const gamePath = ({ id }: GameEntry, mode: ModeId = 'classic'): string =>
  mode === 'classic' ? `/games/${id}` : `/games/${id}?mode=${mode}`;
