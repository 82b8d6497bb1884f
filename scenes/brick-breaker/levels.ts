export interface Level {
  readonly name: string;
  /** `#` is a brick and `o` one in the accent colour; `2` and `3` take that many hits. */
  readonly map: string;
}

/** Every map is this many bricks wide, and at most this many high. */
export const MAP_SIZE = 10;

export const LEVELS: readonly Level[] = [
  {
    name: 'Front Steps',
    map: `
      ....oo....
      ...####...
      ..######..
      .########.
      ##########`,
  },
  {
    name: 'Sweetheart',
    map: `
      ..##..##..
      .#o######.
      .########.
      ..######..
      ...####...
      ....22....`,
  },
  {
    name: 'Umbrella',
    map: `
      ...####...
      .##o##o##.
      ##o####o##
      2.2.22.2.2
      .....#....
      .....#....
      ...#.#....
      ...###....`,
  },
  {
    name: 'Alley Cat',
    map: `
      .2......2.
      .##....##.
      .########.
      .#oo##oo#.
      .########.
      2.##22##.2
      ...####...`,
  },
  {
    name: 'Skylight',
    map: `
      ##########
      #o#o##o#o#
      ##########
      ..........
      2222..2222`,
  },
  {
    name: 'Night Fish',
    map: `
      ....22....
      ..#####..2
      .#o#####22
      ########3.
      .#######22
      ..#####..2
      ....22....`,
  },
  {
    name: 'Chequers',
    map: `
      2.2.2.2.2.
      .#.#.#.#.#
      o.o.o.o.o.
      .#.#.#.#.#
      #.#.#.#.#.
      .o.o.o.o.o
      #.#.#.#.#.
      .2.2.2.2.2`,
  },
  {
    name: 'Rocket',
    map: `
      ....33....
      ...2##2...
      ...#oo#...
      ...#oo#...
      ..2####2..
      .22####22.
      .3.2222.3.
      ...#..#...
      ..#.##.#..`,
  },
  {
    name: 'The Vault',
    map: `
      .33222233.
      .2######2.
      .2#oooo#2.
      .2#oooo#2.
      .2######2.
      .332..233.`,
  },
  {
    name: 'Crown Jewels',
    map: `
      o...oo...o
      3...33...3
      #2.2##2.2#
      ##2####2##
      #o##oo##o#
      ##########
      2323223232`,
  },
];
