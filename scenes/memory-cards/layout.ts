import type { Options } from '../kit/contract/entry';
import { gridCells } from '../kit/input/board-cursor';
import { firstBoard } from '../kit/levels/deal';
import type { Pair } from '../kit/levels/deck';
import { clamp, type Box } from '../kit/run/maths';
import type { MemoryTuning } from './tuning';

/** The distance between cards, the header above them, and the cloth around them. */
export const CARD_SPACING = 120;
export const HEADER = 84;
const MARGIN = 20;
const MIN_WIDTH = 4 * CARD_SPACING + 2 * MARGIN;

const BIG_BOARDS = {
  '6x4': { pairs: 12, columns: 6, clock: 'timeLimit6x4' },
  '6x6': { pairs: 18, columns: 6, clock: 'timeLimit6x6' },
} as const;

export interface Layout {
  readonly pairs: number;
  readonly columns: number;
  readonly rows: number;
  /** The tuning value that holds this board's time limit. */
  readonly clock: 'timeLimit' | 'timeLimit6x4' | 'timeLimit6x6';
  readonly field: Box;
  readonly cells: readonly Box[];
}

type Board = Pick<Layout, 'pairs' | 'columns' | 'clock'>;

/** A deck that cannot fill the chosen board gets a smaller one, whose last row is full or centred. */
function boardFor(tuning: MemoryTuning, { board }: Options, deck: readonly Pair[]): Board {
  const small = { ...tuning, clock: 'timeLimit' as const };
  const chosen = board === '6x4' || board === '6x6' ? BIG_BOARDS[board] : small;
  const pairs = firstBoard(deck, chosen.pairs).length;
  if (deck.length === 0 || pairs === chosen.pairs) return chosen;
  const { clock } = [small, BIG_BOARDS['6x4']].find((one) => pairs <= one.pairs) ?? chosen;
  return { pairs, clock, columns: pairs <= 8 ? clamp(pairs, 2, 4) : pairs <= 10 ? 5 : 6 };
}

export function layoutOf(
  tuning: MemoryTuning,
  options: Options,
  deck: readonly Pair[] = [],
): Layout {
  const { pairs, columns, clock } = boardFor(tuning, options, deck);
  const rows = Math.ceil((pairs * 2) / columns);
  const width = Math.max(MIN_WIDTH, columns * CARD_SPACING + 2 * MARGIN);
  const first = {
    x: (width - columns * CARD_SPACING) / 2,
    y: HEADER + MARGIN,
    width: CARD_SPACING,
    height: CARD_SPACING,
  };
  return {
    pairs,
    columns,
    rows,
    clock,
    field: { x: 0, y: 0, width, height: HEADER + rows * CARD_SPACING + 2 * MARGIN },
    cells: gridCells(pairs * 2, columns, first),
  };
}
