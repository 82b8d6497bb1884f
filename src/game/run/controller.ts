// Step 2 of a run: it is played, from its menu to its finish, its Restart or its save.
import { atom } from 'jotai';
import type { Reports, Status } from '#kit/host/bus.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { warnUnloaded } from '#lib/late.ts';
import { tickLimitOf, type RunRecord } from '#runs/record/record.ts';
import { haveSameAddress } from '#runs/record/slot.ts';
import type { GameSession, Mounted, Store } from '../game-session';
import type { Finish } from './credit';
import { pauseWhenIdle } from './idle-pause';
import type { Keeper } from './keeper';
import type { RunRequest } from './request';
import { freshRun, LinkError, outlineRun, resolveRun, type Run } from './resolve';
import type { ResumedRun, Resumption } from './resumptions';

const LONG_RUN_TICKS = 30 * TICKS_PER_SECOND;

/** Calls `start`, or leads elsewhere instead, as the daily challenge does after midnight. */
export type StartGate = (start: () => void) => void;

/** A request that is being resolved, or that waits for the game to load. */
interface Pending {
  readonly from?: Resumption;
  readonly onOpened?: (run: Run, isResumed: boolean) => void;
  readonly abort: AbortController;
}

export class RunController {
  /** The run on screen. */
  readonly run = atom<Run>();
  /** From the end of a run until the next one is built. */
  readonly finish = atom<Finish>();
  /** Why the request cannot be played. */
  readonly problem = atom<string>();
  /** From 0 to 1, while a run is played up to where it was left. */
  readonly resuming = atom<number>();
  readonly isResuming = atom((get) => get(this.resuming) !== undefined);

  private request: RunRequest | undefined;
  private pending: Pending | undefined;
  /** What the request last came to. Restart and Play Again play it afresh. */
  private resolved: Run | undefined;
  private isListening = false;
  /** A retry that waits for the run on screen to be credited. */
  private afterFinish: (() => void) | undefined;

  constructor(
    private readonly session: GameSession,
    private readonly store: Store,
    private readonly keeper: Keeper,
  ) {}

  /** Returns the function that stops, and leaves the run saved. */
  listen(): () => void {
    const { bus, atoms } = this.session;
    this.isListening = true;
    const stops = [
      () => (this.isListening = false),
      () => this.pending?.abort.abort(),
      pauseWhenIdle(this.session, this.store),
      this.store.sub(atoms.mounted, () => this.reopen(this.pending?.from, this.pending?.onOpened)),
      bus.on('status', () => this.settle()),
      bus.on('levelCleared', (clear) => this.onLevelCleared(clear)),
      bus.on('gameOver', (over) => this.onGameOver(over)),
      this.keeper.listen?.(this),
    ];
    return () => stops.forEach((stop) => stop?.());
  }

  /**
   * A run under way goes on, unless the request has another address. With `from`, that run is put
   * on screen instead, if it can be.
   */
  open(request: RunRequest, from?: Resumption, onOpened?: Pending['onOpened']): void {
    const { game, atoms } = this.session;
    const mounted = this.store.get(atoms.mounted);
    const { terms, options } = outlineRun(game, request);
    this.store.set(atoms.planned, { mode: terms.mode, options });
    this.pending?.abort.abort();
    this.request = request;
    this.pending = { from, onOpened, abort: new AbortController() };
    this.store.set(this.resuming, from && 0);
    this.store.set(this.problem, undefined);
    if (mounted) void this.load(mounted, request, this.pending);
  }

  /** Opens the latest request again. */
  reopen(from?: Resumption, onOpened?: Pending['onOpened']): void {
    if (this.request) this.open(this.request, from, onOpened);
  }

  /** Start Game. It waits for a request that is still being resolved. */
  start(): void {
    if (this.pending) this.store.set(this.session.atoms.startQueued, true);
    else this.session.bus.emit('start');
  }

  /** Drops the run, a long one with Undo, and returns to the menu. Somebody else's is put away for them. */
  restart(): void {
    if (this.record) this.keeper.saves?.drop(this.record, this.hasMuchToLose);
    this.toMenu();
  }

  /** Starts at once, unless the run would be somebody else's or would take another run's slot. */
  playAgain(): void {
    const [last, next] = [this.record, this.resolved && freshRun(this.resolved, this.keeper)];
    if (!last || !next) return;
    const holder = this.keeper.saves?.holderOf(next.record) ?? last;
    if (next.record.owner === last.owner && holder.id === last.id) this.show(next, true);
    else this.toMenu();
  }

  /**
   * Drops the run as Restart does, and goes on as Play Again does. A run that is showing its end is
   * finished and credited first.
   */
  retry(gate: StartGate = (start) => start()): void {
    if (!this.canRetry) return;
    const again = (): void => gate(() => this.playAgain());
    if (this.isOver && !this.store.get(this.finish)) {
      this.afterFinish = again;
      this.session.bus.emit('skipEnding');
    } else {
      this.keeper.saves?.stop(this.record?.owner === this.keeper.owner().owner);
      again();
    }
  }

  /** Leaves the run as it is saved, and shows a fresh one. */
  toMenu(): void {
    const { resolved, pending } = this;
    if (resolved) this.show(freshRun(resolved, this.keeper));
    // The level or the save that was asked for may not be open to another player.
    if (pending?.from || resolved?.record.owner !== this.keeper.owner().owner) this.reopen();
  }

  get canRetry(): boolean {
    const hasBegun = this.status !== 'loading' && this.status !== 'menu';
    return hasBegun && !this.pending && this.record?.source.kind !== 'party';
  }

  /** Whether a retry would throw away more than half a minute of play. */
  get hasMuchToLose(): boolean {
    return !this.isOver && this.store.get(this.session.atoms.tick) > LONG_RUN_TICKS;
  }

  markAssisted(): void {
    this.store.set(this.run, (run) =>
      run && !run.record.assisted ? { ...run, record: { ...run.record, assisted: true } } : run,
    );
  }

  get record(): RunRecord | undefined {
    return this.store.get(this.run)?.record;
  }

  private get status(): Status {
    return this.store.get(this.session.atoms.status);
  }

  private get isOver(): boolean {
    const phase = this.store.get(this.session.atoms.mounted)?.handle.phase();
    return phase === 'ending' || phase === 'finished' || this.status === 'finished';
  }

  private async load(mounted: Mounted, request: RunRequest, pending: Pending): Promise<void> {
    const { game, bus, atoms } = this.session;
    const { signal } = pending.abort;
    try {
      const fresh = await resolveRun(game, mounted, request, this.keeper, signal);
      const onProgress = (share: number): void => this.store.set(this.resuming, share);
      const resumed =
        pending.from &&
        (await this.keeper.saves?.resume(game, mounted, fresh, pending.from, {
          signal,
          onProgress,
        }));
      if (signal.aborted) return resumed?.rebuilt.destroy();
      const goesOn =
        !['loading', 'menu'].includes(this.status) &&
        [this.record, this.resolved?.record].some((own) => haveSameAddress(own, fresh.record));
      [this.resolved, this.pending] = [fresh, undefined];
      if (resumed) this.show(resumed, false, pending.from);
      else if (!goesOn) this.show(freshRun(fresh, this.keeper));
      this.settle();
      pending.onOpened?.(resumed ?? fresh, Boolean(resumed));
      if (this.status === 'menu' && this.store.get(atoms.startQueued)) bus.emit('start');
    } catch (error) {
      if (signal.aborted) return;
      this.pending = undefined;
      this.store.set(this.resuming, undefined);
      this.store.set(atoms.startQueued, false);
      bus.emit('pause');
      if (error instanceof LinkError) return this.store.set(this.problem, error.message);
      mounted.handle.destroy();
      bus.emit('failed', error as Error);
    }
  }

  /** Until the game's first picture the status is `loading`, which would bring up the menu. */
  private settle(): void {
    if (!this.pending && this.status !== 'loading') this.store.set(this.resuming, undefined);
  }

  private show(run: Run & Partial<ResumedRun>, autoStart = false, from?: Resumption): void {
    const { past, rebuilt, saver, ...shown } = run;
    const { setup } = run.record;
    const finish = from && 'finish' in from ? from.finish : undefined;
    this.keeper.saves?.stop();
    this.afterFinish = undefined;
    this.store.set(this.run, shown);
    this.store.set(this.finish, finish);
    this.session.bus.emit('restart', {
      setup,
      skin: run.skin,
      past,
      rebuilt,
      autoStart,
      rival: run.rival?.(setup),
      tickLimit: tickLimitOf(run.record),
      finished: Boolean(finish),
    });
    this.keeper.saves?.start(saver);
  }

  private onLevelCleared({ level, assisted }: Reports['levelCleared']): void {
    if (assisted) this.markAssisted();
    if (this.record) this.keeper.creditLevel(this.record, level);
  }

  private onGameOver({ result, recording }: Reports['gameOver']): void {
    if (result.assisted) this.markAssisted();
    const [run, mounted] = [this.store.get(this.run), this.store.get(this.session.atoms.mounted)];
    if (!run || !mounted) return;
    const { setup: _setup, ...record } = run.record;
    const finish = { record, recording, result, race: run.race, look: run.look };
    this.store.set(this.finish, finish);
    const onNews = (news: Partial<Finish>): void =>
      this.store.set(this.finish, (shown) =>
        shown?.result === result ? { ...shown, ...news } : shown,
      );
    this.keeper
      .creditFinish(mounted.playable, finish, onNews)
      .then(() => this.isListening && this.afterFinish?.(), warnUnloaded);
  }
}
