import { marking, square, type Cast, type Member } from '../kit/look/cast';
import { repeat, sprite } from '../kit/stage/art';
import { shore } from './art';
import { FIELD, SQUARE } from './layout';
import type { TicTacToeTuning } from './tuning';

export { beachArt as art } from './art';

const mark = (letter: string): Pick<Member, 'id' | 'name' | 'sprites' | 'box'> => ({
  id: letter.toLowerCase(),
  name: `Mark ${letter}`,
  sprites: ['calm', 'blink', 'glad', 'sad'].map((mood) => `${letter}-${mood}`),
  box: square(108),
});

const cast: Cast<TicTacToeTuning> = (tuning) => {
  const { x, y, width: side } = SQUARE;
  const grid = repeat(2, (line) => {
    const [place, reach] = [side * (line + 1), side * 3 - 20];
    return `M${x + place} ${y + 10}v${reach}M${x + 10} ${y + place}h${reach}`;
  });
  return [
    { ...mark('X'), role: 'player' },
    { ...mark('O'), role: 'enemy' },
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['beach'],
      hides: ['surf', 'wave'],
      over: marking(grid, 7),
      stock: sprite(FIELD.width, FIELD.width * 0.625, shore(tuning)),
    },
  ];
};

export default cast;
