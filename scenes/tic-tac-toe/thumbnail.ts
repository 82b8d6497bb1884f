import type { Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { beachArt, CREAM, furrows, shell, shore } from './art';
import type { TicTacToeTuning } from './tuning';

export default function ticTacToeThumbnail(tuning: TicTacToeTuning, isDeluxe = false): Sprite {
  const art = beachArt(tuning);
  const at = (picture: Sprite, column: number, row: number): string =>
    put(picture, 228 + column * 92, 158 + row * 92, { scale: 0.68 });
  return thumbnail(
    `<g transform="scale(1.28 .8)">${shore(tuning)}</g>`,
    put(art.surf, 320, 100, { scale: 1.2 }),
    `<g transform="translate(182 112)">${furrows(tuning, 92)}</g>`,
    shell(60, 370, -20, '#ffd9e0') + shell(590, 365, 20, CREAM),
    ...(isDeluxe
      ? [
          put(art.line, 320, 250, { scale: 0.6 }),
          ...[0, 1, 2].map((column) => at(art['O-glad'], column, 1)),
          ...[0, 2].map((column) => at(art['X-calm'], column, 0)),
          at(art['X-calm'], 1, 2),
          put(art['X-calm'], 88, 270, { scale: 1.1, angle: 14 }),
          put(art['O-glad'], 548, 200, { scale: 1.6, angle: -10 }),
          `<path d="M500 128l-12-62 34 22 22-42 26 40 32-26-6 64z" fill="#ffc94d" stroke="#8a4b12" stroke-width="5"/>`,
        ]
      : [
          put(art.line, 320, 250, { scale: 0.74, angle: -45 }),
          ...[0, 1, 2].map((column) => at(art['X-glad'], column, 2 - column)),
          at(art['O-calm'], 0, 0),
          at(art['O-calm'], 2, 2),
          put(art['X-calm'], 92, 225, { scale: 1.45, angle: -12 }),
          put(art['O-calm'], 550, 235, { scale: 1.4, angle: 12 }),
        ]),
  );
}

/** A close round that the other side wins. */
export const deluxe = (tuning: TicTacToeTuning): Sprite => ticTacToeThumbnail(tuning, true);
