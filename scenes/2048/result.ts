import type { ResultSpec } from '../kit/contract/result';
import { put } from '../kit/stage/thumbnail';
import { jellyName, type MergeSprite } from './art';
import { tileParts } from './tile';
import type { MergeTuning } from './tuning';

const result: ResultSpec<MergeTuning, MergeSprite> = {
  figures: ({ feats }) => [
    { label: 'Top tile', value: feats.topTile },
    { label: 'Merges', value: feats.merges ?? 0 },
  ],
  backdrop: (tuning) => tuning.awningColor,
  portrait({ art, result, isGlad }) {
    const rank = (result.feats.topTile ?? 2).toString(2).length - 1;
    const parts = tileParts(
      rank,
      isGlad ? 'glad' : 'dazed',
      isGlad,
      art[jellyName(rank)]?.isOwn,
    ).map((part) => {
      const picture = art[part.name];
      return picture ? put(picture, part.x, part.y, part) : '';
    });
    return `<g transform="translate(100 108) rotate(${isGlad ? -6 : 8}) scale(1.35)">${parts.join('')}</g>`;
  },
};

export default result;
