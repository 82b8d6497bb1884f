import type { Direction } from '../kit/contract/controls';
import { valueOfRank, type Cells, type Path } from './rules';

export function describeTray(cells: Cells, size: number): string {
  const words = cells.map((rank) => (rank ? valueOfRank(rank) : 'empty'));
  return Array.from(
    { length: size },
    (_, row) => `Row ${row + 1}: ${words.slice(row * size, (row + 1) * size).join(', ')}.`,
  ).join(' ');
}

export function describeSlide(direction: Direction, paths: readonly Path[]): string {
  const made = paths.filter(({ joins }) => joins).map(({ rank }) => valueOfRank(rank + 1));
  return `Slid ${direction}${made.length > 0 ? `, made ${made.join(' and ')}` : ''}.`;
}

export function describeNewTile(cells: Cells, size: number, cell: number): string {
  const place = `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
  return `New ${valueOfRank(cells[cell] ?? 0)} at ${place}.`;
}
