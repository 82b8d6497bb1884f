import { TICKS_PER_SECOND } from '../kit/run/time';

type Flight = Readonly<
  Record<
    'gravity' | 'jump' | 'birdSize' | 'pipeWidth' | 'pipeSpacing' | 'speed' | 'tapRate',
    number
  >
>;

/** The height gained some ticks after a flap. Gravity acts before each move, as in Arcade. */
export function riseAfter({ gravity, jump }: Flight, ticks: number): number {
  return -jump * ticks - (gravity * ticks * (ticks + 1)) / 2;
}

export function flapHeight(flight: Flight): number {
  return riseAfter(flight, Math.floor(-flight.jump / flight.gravity));
}

/** From a flap until the bird is back at the same height. */
export function airTicks({ gravity, jump }: Flight): number {
  return (-2 * jump) / gravity - 1;
}

export function tapTicks({ tapRate }: Flight): number {
  return Math.ceil(TICKS_PER_SECOND / tapRate);
}

/** From leaving one pipe to entering the next. */
export function freeTicks({ pipeSpacing, pipeWidth, birdSize, speed }: Flight): number {
  return (pipeSpacing - pipeWidth - birdSize) / speed;
}

/** How far the bird can surely climb or drop between two pipes, with one flap to spare. */
export function reach(flight: Flight): number {
  const flaps = Math.floor(freeTicks(flight) / tapTicks(flight)) - 1;
  const climb = flaps * riseAfter(flight, tapTicks(flight));
  return Math.max(0, Math.min(climb, -riseAfter(flight, freeTicks(flight))));
}

/** The narrowest gap that a perfect flight fits through. */
export function tightestGap(flight: Flight): number {
  const crossing = (flight.pipeWidth + flight.birdSize) / flight.speed;
  const arc = (flight.gravity * crossing * crossing) / 8;
  return Math.ceil(flight.birdSize + Math.min(flapHeight(flight), arc) - flight.jump);
}

export const PICK_UP_SIZE = 34;
