import { square, type Cast, type Member } from '../kit/look/cast';
import { repeat, sprite } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import { jellyColors, jellyName, type MergeSprite } from './art';
import { cellCenter, FIELD, SHELF_Y, TILE, TRAY } from './layout';
import { valueOfRank } from './rules';
import { LABEL_Y, tileParts } from './tile';
import type { MergeTuning } from './tuning';

export { mergeArt as art } from './art';

/** Keeps the number readable on any picture. */
const LABEL = `<rect x="22" y="${TILE / 2 + LABEL_Y - 16}" width="68" height="32" rx="14" fill="#fff1d6" stroke="#38142f" stroke-width="2"/>`;

const cast: Cast<MergeTuning, MergeSprite> = (tuning, art) => {
  const { gridSize } = tuning;
  const side = (TRAY.side / gridSize) * 0.9;
  const moulds = repeat(gridSize * gridSize, (cell) => {
    const { x, y } = cellCenter(cell, gridSize);
    return `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" rx="${side / 5}"/>`;
  });
  const tiles = jellyColors(tuning).map((color, index): Member => {
    const [rank, value] = [index + 1, valueOfRank(index + 1)];
    const parts = tileParts(rank, 'calm', false).map((part) => {
      const picture = art[part.name];
      return picture ? put(picture, TILE / 2 + part.x, TILE / 2 + part.y, part) : '';
    });
    return {
      id: `tile-${value}`,
      name: `Tile ${value}`,
      role: 'other',
      sprites: [jellyName(rank)],
      box: square(100),
      fit: 'cover',
      radius: 20,
      plate: color,
      over: LABEL,
      stock: sprite(TILE, TILE, parts.join('')),
    };
  });
  return [
    ...tiles,
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['shop'],
      hides: ['tray'],
      over: `<g fill-opacity=".4" stroke="#fff" stroke-opacity=".35" stroke-width="2">${moulds}</g><path d="M0 ${SHELF_Y - 40}h${FIELD.width}V${FIELD.height}H0z" opacity=".4"/>`,
    },
  ];
};

export default cast;
