import { atom } from 'jotai';
import type { Store } from '../game-session';
import type { RunController, StartGate } from '../run/controller';

const HOLD_MS = 600;

export type RetryDevice = 'key' | 'pad' | 'touch';

export interface Hold {
  readonly device: RetryDevice;
  /** From 0 to 1, and 0 again once it is let go. */
  readonly share: number;
}

/** The retry control of every device. It acts at once, but on a long run only if it is held. */
export class Retry {
  /** The latest hold. */
  readonly hold = atom<Hold>();
  private frame = 0;
  private gate: StartGate | undefined;

  constructor(
    private readonly controller: RunController,
    private readonly store: Store,
  ) {}

  get isAvailable(): boolean {
    return this.controller.canRetry;
  }

  get needsHold(): boolean {
    return this.controller.hasMuchToLose;
  }

  setGate(gate: StartGate): void {
    this.gate = gate;
  }

  act(): void {
    this.controller.retry(this.gate);
  }

  press(device: RetryDevice): void {
    this.release();
    if (!this.isAvailable) return;
    if (!this.needsHold) return this.act();
    const since = performance.now();
    const fill = (): void => {
      const share = (performance.now() - since) / HOLD_MS;
      if (share >= 1) {
        this.store.set(this.hold, undefined);
        return this.act();
      }
      this.store.set(this.hold, { device, share: Math.max(share, 0.01) });
      this.frame = requestAnimationFrame(fill);
    };
    fill();
  }

  release(): void {
    cancelAnimationFrame(this.frame);
    this.store.set(this.hold, (hold) => (hold?.share ? { ...hold, share: 0 } : hold));
  }
}
