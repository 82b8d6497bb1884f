import { cellsWith } from '../kit/levels/grid';
import { stamp } from '../kit/levels/picture';
import { defineGrid, type Level, type OwnArt } from '../kit/levels/spec';
import { middleOf } from '../kit/run/maths';
import { sized, sprite, type Sprite, type Sprites } from '../kit/stage/art';
import { fit, put } from '../kit/stage/thumbnail';
import { invadersArt } from './art';
import { formationOf, GRID, gridLayout, type Alien } from './formation';
import { landingLine, SHIP_HEIGHT } from './layout';
import file from './levels.json';
import { Shields } from './shields';
import type { InvadersTuning } from './tuning';

const spritesOf = ({ rank, armour }: Alien): string[] =>
  armour > 0 ? [`step${rank}`, `armour${armour}`] : [`step${rank}`];

function draw(level: Level, tuning: InvadersTuning, own?: OwnArt<InvadersTuning>): Sprite {
  const { fieldWidth: width, fieldHeight: height } = tuning;
  const art = { ...invadersArt(tuning), ...own?.(tuning, {}) };
  const fleet = formationOf(tuning, level);
  const scale = gridLayout(tuning).size / tuning.alienSize;
  const aliens = Object.entries(art).map(([name, picture]) =>
    stamp(
      name,
      sized(picture, picture.width * scale, picture.height * scale),
      fleet.aliens
        .filter((alien) => spritesOf(alien).includes(name))
        .map((alien) => middleOf({ ...alien, x: fleet.x + alien.x, y: fleet.y + alien.y })),
    ),
  );
  const shields = new Shields();
  shields.build(tuning);
  const layers = [
    put(art.moon, width / 2, height / 2),
    stamp('crystal', art.crystal, shields.cells.map(middleOf)),
    ...aliens,
    put(art.ready, width / 2, landingLine(tuning) + SHIP_HEIGHT / 2 - 3),
  ];
  return sprite(width, height, layers.join(''));
}

function icons(tuning: InvadersTuning, own?: OwnArt<InvadersTuning>): Sprites {
  const art: Sprites = { ...invadersArt(tuning), ...own?.(tuning, {}) };
  const icon = (mark: string): [string, Sprite] => {
    const names = formationOf(tuning, { rows: [mark] }).aliens.flatMap(spritesOf);
    const layers = names.map((name) => fit(art[name] as Sprite, 20, 20, 36));
    const sky = `<rect width="40" height="40" rx="6" fill="${tuning.spaceColor}"/>`;
    return [mark, sprite(40, 40, sky + layers.join(''))];
  };
  return Object.fromEntries(Array.from('.tmjA', icon));
}

export default defineGrid<InvadersTuning>({
  modes: ['deluxe'],
  oneAtATime: true,
  file,
  ...GRID,
  tiles: [
    { mark: '.', name: 'Empty' },
    { mark: 't', name: 'Front alien' },
    { mark: 'm', name: 'Middle alien' },
    { mark: 'j', name: 'Back alien' },
    { mark: 'A', name: 'Three hits' },
  ],
  blank: ['....jjj....', '...mmmmm...', '...ttttt...', ...Array<string>(4).fill('...........')],
  starter: { goal: { waves: 1 }, stars: [{ within: 40 }, { within: 20 }] },
  check: (level) =>
    cellsWith(level, 'tmjA').length > 0
      ? []
      : [{ message: 'The sky is empty: it needs an alien.' }],
  draw,
  gridBox(tuning) {
    const { x, y, size, pitch } = gridLayout(tuning);
    const margin = (pitch - size) / 2;
    return { x: x - margin, y: y - margin, width: GRID.columns * pitch, height: GRID.rows * pitch };
  },
  icons,
});
