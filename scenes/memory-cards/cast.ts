import { square, type Cast, type Member } from '../kit/look/cast';
import { sprite } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import { cloth, type MemorySprite } from './art';
import { HEADER } from './layout';
import { SNACKS } from './rules';
import { SNACK_ART } from './snack-art';
import type { MemoryTuning } from './tuning';

export { memoryArt as art } from './art';

const cast: Cast<MemoryTuning, MemorySprite> = (tuning, art) => {
  const faces = SNACKS.flatMap((snack): Member[] => {
    const [picture, [x, y]] = [art[snack], SNACK_ART[snack].face];
    if (!picture) return [];
    const { width, height, svg } = picture;
    return [
      {
        id: snack.replace(' ', '-'),
        name: snack.charAt(0).toUpperCase() + snack.slice(1),
        role: 'pickup',
        sprites: [snack],
        radius: 8,
        stock: sprite(width, height, svg + put(art.calm, width / 2 + x, height / 2 + y)),
      },
    ];
  });
  return [
    {
      id: 'back',
      name: 'Card back',
      role: 'player',
      sprites: ['back'],
      box: square(104, -2),
      fit: 'cover',
      radius: 14,
      plate: tuning.backColor,
      under: '<rect x="6" y="11" width="104" height="104" rx="14" opacity=".4"/>',
    },
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['table'],
      over: `<rect width="100%" height="${HEADER - 6}" opacity=".6"/>`,
      stock: sprite(640, 400, cloth(tuning, 640, 400)),
    },
    ...faces,
  ];
};

export default cast;
