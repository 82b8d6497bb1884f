type Values<Key extends string> = Readonly<Record<Key, number>>;
type JumpValues = Values<'gravity' | 'jump'>;

/** Sums of 0.6 do not come out exact, and must not cost a tick. */
export const ROUNDING = 1e-6;
/** The sky left above the dino's head at the top of a jump. */
const HEADROOM = 20;
/** The least sky, and the earth, that the view shows. */
const MIN_SKY = 240;
export const EARTH = 70;

/** The height of the feet some ticks into a full jump. Gravity acts before each move. */
export function heightAt({ gravity, jump }: JumpValues, ticks: number): number {
  return ticks * (-jump - (gravity * (ticks + 1)) / 2);
}

export function jumpHeight(leap: JumpValues): number {
  return heightAt(leap, Math.floor(-leap.jump / leap.gravity));
}

export function airTicks({ gravity, jump }: JumpValues): number {
  return Math.ceil((-2 * jump) / gravity - 1 - ROUNDING);
}

/** How long a full jump keeps the feet above a height. */
export function ticksAbove(leap: JumpValues, height: number): number {
  return 2 * Math.sqrt((2 * Math.max(0, jumpHeight(leap) - height)) / leap.gravity);
}

/** The highest jump that fits under the roof, if there is one. */
export function jumpUnderRoof(
  tuning: JumpValues & Values<'roof' | 'playerSize' | 'forgiveness'>,
): JumpValues {
  const { gravity, jump, roof, playerSize, forgiveness } = tuning;
  const room = Math.max(0, roof - playerSize + forgiveness);
  return { gravity, jump: roof > 0 ? Math.max(jump, -Math.sqrt(2 * gravity * room)) : jump };
}

/** The least time between two obstacles: enough to land from the latest jump and jump again. */
export function spacingTicks(tuning: JumpValues & Values<'recoveryTicks'>): number {
  return airTicks(tuning) + tuning.recoveryTicks;
}

/** How far the view reaches above the ground. */
export function skyHeight(tuning: JumpValues & Values<'playerSize'>): number {
  return Math.max(MIN_SKY, Math.ceil(jumpHeight(tuning) - ROUNDING) + tuning.playerSize + HEADROOM);
}

export function speedAt(
  pace: Values<'speed' | 'speedRise' | 'riseInterval' | 'topSpeed'>,
  tick: number,
): number {
  return Math.min(
    pace.topSpeed,
    pace.speed + pace.speedRise * Math.floor(tick / pace.riseInterval),
  );
}
