type Values<Key extends string> = Readonly<Record<Key, number>>;
type Lanes = Values<'fieldWidth' | 'lanes'>;
type Timing = Lanes & Values<'carHeight' | 'steerSpeed' | 'reactionTicks'>;

/** The road shown behind the player's car. */
const REAR_VIEW = 50;

export function laneWidth({ fieldWidth, lanes }: Lanes): number {
  return fieldWidth / lanes;
}

export function laneCenter(road: Lanes, lane: number): number {
  return (lane + 0.5) * laneWidth(road);
}

export function playerTop({ fieldHeight, carHeight }: Values<'fieldHeight' | 'carHeight'>): number {
  return fieldHeight - REAR_VIEW - carHeight;
}

export function speedAt(
  pace: Values<'speed' | 'speedRise' | 'riseInterval' | 'topSpeed'>,
  frame: number,
): number {
  const steps = Math.floor(frame / pace.riseInterval);
  return Math.min(pace.speed + steps * pace.speedRise, pace.topSpeed);
}

export function laneChangeTicks(timing: Timing): number {
  return Math.ceil(laneWidth(timing) / timing.steerSpeed);
}

/** How long two lanes stay clear: to get past a car's whole length, to react, and to cross. */
export function shiftTicks(timing: Timing, speed: number): number {
  return Math.ceil((2 * timing.carHeight) / speed) + timing.reactionTicks + laneChangeTicks(timing);
}
