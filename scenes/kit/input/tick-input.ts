import type { InputChange } from '../contract/run';

/** The value of an axis that no pointer holds. */
export const NO_POINTER = -1;

/** What a scene sees of the player during one tick. */
export interface TickInput {
  /** The actions that went down, in order. */
  readonly presses: readonly string[];
  pressed(action: string): boolean;
  /** Also true for an action that went down and up again between two ticks. */
  held(action: string): boolean;
  /** A whole field coordinate, or null while no pointer holds the axis. */
  axis(name: string): number | null;
}

/** The axes are x and y, and x2 and y2 for a second player. Every other name is an action. */
export function isAxis(name: string): boolean {
  return name === 'x' || name === 'y' || name === 'x2' || name === 'y2';
}

export function restingValue(name: string): number {
  return isAxis(name) ? NO_POINTER : 0;
}

export class InputState implements TickInput {
  readonly presses: string[] = [];
  /** Whatever is not at rest. */
  readonly active = new Map<string, number>();

  startTick(): void {
    this.presses.length = 0;
  }

  /** Returns whether it changed anything. */
  apply([name, value]: InputChange): boolean {
    const resting = restingValue(name);
    if (value === (this.active.get(name) ?? resting)) return false;
    if (value === resting) this.active.delete(name);
    else this.active.set(name, value);
    if (value === 1 && resting === 0) this.presses.push(name);
    return true;
  }

  pressed(action: string): boolean {
    return this.presses.includes(action);
  }

  held(action: string): boolean {
    return this.active.has(action) || this.pressed(action);
  }

  axis(name: string): number | null {
    return this.active.get(name) ?? null;
  }
}
