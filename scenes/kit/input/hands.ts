import type { InputChange } from '../contract/run';
import { isAxis, NO_POINTER, restingValue } from './tick-input';

/** How keys, fingers and bots act on a game. */
export interface Hands {
  hold(action: string, down: boolean): void;
  /** Presses and lets go within one tick. */
  tap(action: string): void;
  /** Points at a field coordinate, or lets go with null. */
  aim(axis: string, value: number | null): void;
}

const NOTHING: readonly InputChange[] = [];

/** Collects what the hands do between ticks, so that no tap is lost and their order is kept. */
export class InputQueue implements Hands {
  private pending: InputChange[] = [];
  private readonly latest = new Map<string, number>();

  hold(action: string, down: boolean): void {
    this.push(action, down ? 1 : 0);
  }

  tap(action: string): void {
    this.push(action, 0);
    this.push(action, 1);
    this.push(action, 0);
  }

  aim(axis: string, value: number | null): void {
    this.push(axis, value === null ? NO_POINTER : Math.max(0, Math.round(value)));
  }

  releaseAll(): void {
    for (const name of this.latest.keys()) this.push(name, restingValue(name));
  }

  /** Forgets all but the last tap, so that taps made while nothing ticks do not land in a heap. */
  dropStaleTaps(): void {
    const lastPress = this.pending.findLastIndex(([name, value]) => value === 1 && !isAxis(name));
    this.pending = this.pending.filter(
      ([name, value], index) =>
        index >= lastPress || value !== 1 || isAxis(name) || this.latest.get(name) === 1,
    );
  }

  /** One tick's changes. An aim that follows a press waits, so that the press lands where it was made. */
  drain(): readonly InputChange[] {
    if (this.pending.length === 0) return NOTHING;
    let pressed = false;
    const end = this.pending.findIndex(([name, value]) => {
      if (isAxis(name)) return pressed;
      pressed ||= value === 1;
      return false;
    });
    return this.pending.splice(0, end < 0 ? Infinity : end);
  }

  private push(name: string, value: number): void {
    if (value === (this.latest.get(name) ?? restingValue(name))) return;
    this.latest.set(name, value);
    if (isAxis(name)) this.forgetAim(name);
    this.pending.push([name, value]);
  }

  /** Only the last position before a tick or a press matters. */
  private forgetAim(axis: string): void {
    const index = this.pending.findLastIndex(([name]) => name === axis || !isAxis(name));
    if (this.pending[index]?.[0] === axis) this.pending.splice(index, 1);
  }
}
