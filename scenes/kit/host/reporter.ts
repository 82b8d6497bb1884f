import type { GameBus, Reports } from './bus';

type Watched = Pick<
  Reports,
  'status' | 'score' | 'hud' | 'rivalScore' | 'waiting' | 'countIn' | 'tick'
>;

/** Tells the page a value only when it has changed, so that React has nothing to do in between. */
export class Reporter {
  private readonly sent = new Map<string, unknown>();

  constructor(private readonly bus: GameBus) {}

  report<Name extends keyof Watched>(name: Name, value: Watched[Name]): void {
    const comparable = typeof value === 'object' ? JSON.stringify(value) : value;
    if (this.sent.has(name) && this.sent.get(name) === comparable) return;
    this.sent.set(name, comparable);
    (this.bus.emit as (name: Name, value: Watched[Name]) => void).call(this.bus, name, value);
  }
}
