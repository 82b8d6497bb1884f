import { FallingPiece } from './falling-piece';
import { bottomOf, cellsOf, spawnPiece, type Kind, type Piece } from './pieces';
import { Well } from './well';

/** High enough that no kick meets the floor. */
const HEIGHT = 10;

/** One key each: a tap, a hold to the wall, or a quarter turn. The half turn is a shortcut. */
const MOVES = ([-1, 1] as const).flatMap((way): ((falling: FallingPiece) => void)[] => [
  (falling) => falling.shift(way),
  (falling) => falling.rotate(way),
  (falling) => {
    while (falling.shift(way));
  },
]);

/** The same for two facings that fill the same cells once dropped. */
function footprintOf(piece: Piece): string {
  const bottom = bottomOf(piece);
  return cellsOf(piece)
    .map(({ x, y }) => `${x},${y - bottom}`)
    .sort()
    .join(' ');
}

/** The fewest keys for each footprint, by a breadth-first search of an empty well. */
function search(kind: Kind, columns: number): Map<string, number> {
  const well = new Well(columns);
  const fewest = new Map<string, number>();
  const seen = new Set<string>();
  const queue: [Piece, number][] = [[spawnPiece(kind, columns, HEIGHT), 0]];
  for (const [piece, keys] of queue) {
    const state = `${piece.x},${piece.facing}`;
    if (seen.has(state)) continue;
    seen.add(state);
    if (!fewest.has(footprintOf(piece))) fewest.set(footprintOf(piece), keys);
    for (const move of MOVES) {
      const falling = new FallingPiece(piece, well, () => 0);
      move(falling);
      queue.push([falling.piece, keys + 1]);
    }
  }
  return fewest;
}

const searched = new Map<string, Map<string, number>>();

/** Whether a piece took more moves and turns than its place needs. A tuck or a spin never does. */
export function isFinesseFault(piece: Piece, well: Well, keys: number): boolean {
  const id = `${piece.kind}${well.columns}`;
  const fewest = searched.get(id) ?? search(piece.kind, well.columns);
  searched.set(id, fewest);
  if (keys <= (fewest.get(footprintOf(piece)) ?? Infinity)) return false;
  return well.rows.every((_, rise) => well.fits({ ...piece, y: piece.y + rise }));
}
