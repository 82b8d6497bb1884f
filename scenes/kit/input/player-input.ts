import type { ActionSpec } from '../contract/controls';
import { InputQueue } from './hands';

/** A person's input, in which several keys and buttons may hold the same action. */
export class PlayerInput extends InputQueue {
  /** Oldest first. */
  private held: { readonly id: string; readonly source: string }[] = [];

  press({ id, opposite, releases }: ActionSpec, source: string, down: boolean): void {
    const index = this.held.findIndex((held) => held.id === id && held.source === source);
    if (down === index >= 0) return;
    if (down) {
      this.held.push({ id, source });
      if (releases) this.aim(releases, null);
    } else {
      this.held.splice(index, 1);
    }
    const newest = this.held.findLast((held) => held.id === id || held.id === opposite)?.id;
    // A second key for a held action is a new press.
    if (down || newest !== id) this.hold(id, false);
    if (opposite) this.hold(opposite, newest === opposite);
    this.hold(id, newest === id);
  }

  override releaseAll(): void {
    this.held = [];
    super.releaseAll();
  }
}
