import type { TickInput } from '../kit/input/tick-input';

export type Side = 'left' | 'right';

/** Repeats a held Left or Right. The charge carries over from one piece to the next. */
export class AutoShift {
  private side: Side | undefined;
  private heldTicks = 0;
  /** The charge of the older key, while the newer one overrides it. */
  private keptTicks: number | undefined;

  /** A repeat of 0 ticks goes straight to the wall. */
  constructor(
    private readonly delayTicks: number,
    private readonly repeatTicks: number,
  ) {}

  /** The newer of two held directions wins. */
  press(side: Side, keepCharge: boolean): void {
    if (keepCharge && this.side && this.side !== side) this.keptTicks = this.heldTicks;
    this.side = side;
    this.heldTicks = 0;
  }

  /** Call it once a tick, after the presses. Gives the columns to move, negative for left. */
  columns(input: TickInput): number {
    if (this.side && !input.held(this.side)) {
      this.side = (['left', 'right'] as const).find((side) => input.held(side));
      this.heldTicks = this.keptTicks ?? 0;
      this.keptTicks = undefined;
    }
    if (!this.side) return 0;
    const charged = this.heldTicks++ - this.delayTicks;
    if (charged < 0) return 0;
    const count = this.repeatTicks === 0 ? Infinity : Number(charged % this.repeatTicks === 0);
    return this.side === 'left' ? -count : count;
  }
}
