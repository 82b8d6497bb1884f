import type { ActionSpec } from '../contract/controls';
import { InputQueue } from './hands';

/** A person's input, in which several keys and buttons may hold the same action. */
export class PlayerInput extends InputQueue {
  private readonly holders = new Map<string, Set<string>>();

  press(action: ActionSpec, source: string, down: boolean): void {
    const holders = this.holders.get(action.id) ?? new Set();
    this.holders.set(action.id, holders);
    if (down === holders.has(source)) return;
    if (down) {
      holders.add(source);
      if (action.releases) this.aim(action.releases, null);
      // A second key for a held action is a new press.
      this.hold(action.id, false);
    } else {
      holders.delete(source);
    }
    this.hold(action.id, holders.size > 0);
  }

  override releaseAll(): void {
    this.holders.clear();
    super.releaseAll();
  }
}
