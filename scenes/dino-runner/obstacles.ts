import { jumpHeight, jumpUnderRoof, ticksAbove } from './jump-maths';

export const GROUNDED = ['cactus', 'boulder', 'crystal', 'bones'] as const;
export const FLYING = ['skimmer', 'swooper', 'glider', 'flock'] as const;
export type Grounded = (typeof GROUNDED)[number];
export type Kind = Grounded | (typeof FLYING)[number] | 'egg';

export interface Shape {
  readonly width: number;
  readonly height: number;
  /** The clear space beneath it. */
  readonly lift: number;
  /** What gets the dino past it. */
  readonly avoidBy: 'jump' | 'duck' | 'run';
}

type Sizes = Readonly<
  Record<
    | 'obstacleWidth'
    | 'obstacleHeight'
    | 'playerSize'
    | 'duckHeight'
    | 'forgiveness'
    | 'roof'
    | 'gravity'
    | 'jump',
    number
  >
>;

/** Each one's width and height, as shares of the widest and the tallest. */
const SHARES: Readonly<Record<Grounded, readonly [number, number]>> = {
  cactus: [0.42, 0.72],
  boulder: [0.68, 0.62],
  crystal: [0.46, 1],
  bones: [1, 0.7],
};

export const EGG = { width: 24, height: 30 };

export const REASONS: Readonly<Record<Exclude<Kind, 'egg'> | 'roof', string>> = {
  roof: 'Hit the roof',
  cactus: 'Hit a cactus',
  boulder: 'Hit a boulder',
  crystal: 'Hit a crystal',
  bones: 'Tripped over bones',
  skimmer: 'Hit a pterosaur',
  swooper: 'Hit a pterosaur',
  glider: 'Hit a pterosaur',
  flock: 'Hit a flock',
};

export function isGrounded(kind: Kind): kind is Grounded {
  return kind in SHARES;
}

export function shapeOf(sizes: Sizes, kind: Kind): Shape {
  if (isGrounded(kind)) {
    const [wide, tall] = SHARES[kind];
    const [width, height] = [sizes.obstacleWidth * wide, sizes.obstacleHeight * tall];
    return { width: Math.round(width), height: Math.round(height), lift: 0, avoidBy: 'jump' };
  }
  if (kind === 'egg') {
    const lift = Math.round(jumpHeight(jumpUnderRoof(sizes)) - EGG.height / 2);
    return { ...EGG, lift, avoidBy: 'jump' };
  }
  const { playerSize: width, duckHeight, forgiveness } = sizes;
  const flyer = { width, height: Math.round(width * 0.4) };
  if (kind === 'skimmer') return { ...flyer, lift: Math.round(width / 5), avoidBy: 'jump' };
  if (kind === 'glider') return { ...flyer, lift: Math.round(width * 1.5), avoidBy: 'run' };
  const lift = Math.round((width + duckHeight) / 2 - forgiveness);
  // A flock is too tall to jump.
  const height = kind === 'flock' ? Math.ceil(jumpHeight(sizes)) : flyer.height;
  return { width, height, lift, avoidBy: 'duck' };
}

/** For how many ticks a jump may start and still clear the hardest of some obstacles. */
export function jumpWindow(sizes: Sizes, speed: number, kinds: readonly Kind[]): number {
  const windows = kinds
    .map((kind) => shapeOf(sizes, kind))
    .filter(({ avoidBy }) => avoidBy === 'jump')
    .map(
      ({ width, height, lift }) =>
        ticksAbove(jumpUnderRoof(sizes), height + lift) -
        (width + sizes.playerSize - 2 * sizes.forgiveness) / speed,
    );
  return Math.min(...windows);
}
