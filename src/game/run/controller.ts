// Step 2 of a run: it is played, from its menu to its finish, its Restart or its save.
import { atom } from 'jotai';
import type { Reports, Status } from '#kit/host/bus.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { currentAccount, isOnDevice } from '#account/current-account.ts';
import { onSignOut, userStore } from '#account/user-store.ts';
import { late, LoadError, warnUnloaded } from '#lib/late.ts';
import { showNotice } from '#lib/notices.ts';
import { rememberPlayed } from '#runs/record/last-played.ts';
import { tickLimitOf, type RunRecord } from '#runs/record/record.ts';
import { haveSameAddress } from '#runs/record/slot.ts';
import { discardSave, saveInSlot, saveOf } from '#runs/saves/save-store.ts';
import type { GameSession, Mounted, Store } from '../game-session';
import type { Autosave } from './autosave';
import type { Finish } from './credit';
import { pauseWhenIdle } from './idle-pause';
import type { RunRequest } from './request';
import { freshRun, LinkError, outlineRun, resolveRun, type Run } from './resolve';
import type { ResumedRun, Resumption } from './resumptions';

const autosaving = late(() => import('./autosave'));
const crediting = late(() => import('./credit'));
const resuming = late(() => import('./resumptions'));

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
  private autosave: Autosave | undefined;
  private isListening = false;
  /** A retry that waits for the run on screen to be credited. */
  private afterFinish: (() => void) | undefined;

  constructor(
    private readonly session: GameSession,
    private readonly store: Store,
  ) {}

  /** Returns the function that stops, and leaves the run saved. */
  listen(): () => void {
    const { bus, atoms } = this.session;
    const checkOwner = (): void => this.checkOwner();
    window.addEventListener('storage', checkOwner);
    this.isListening = true;
    const stops = [
      () => (this.isListening = false),
      () => this.stopSaving(),
      () => this.pending?.abort.abort(),
      () => window.removeEventListener('storage', checkOwner),
      pauseWhenIdle(this.session, this.store),
      this.store.sub(atoms.mounted, () => this.reopen(this.pending?.from, this.pending?.onOpened)),
      bus.on('status', (status) => this.onStatus(status)),
      bus.on('levelCleared', (clear) => this.onLevelCleared(clear)),
      bus.on('gameOver', (over) => this.onGameOver(over)),
      userStore.subscribe(checkOwner),
      onSignOut(() => this.onSignOut()),
    ];
    return () => stops.forEach((stop) => stop());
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
    const { record } = this;
    this.autosave?.save();
    const save = record && this.hasMuchToLose && saveOf(record);
    this.stopSaving(record?.owner === currentAccount());
    if (save && !saveOf(record)) discardSave(save, 'Restart discarded that run.');
    this.toMenu();
  }

  /** Starts at once, unless the run would be somebody else's or would take another run's slot. */
  playAgain(): void {
    const [last, next] = [this.record, this.resolved && freshRun(this.resolved)];
    if (!last || !next) return;
    const holder = saveInSlot(next.record)?.record ?? last;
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
      this.stopSaving(this.record?.owner === currentAccount());
      again();
    }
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

  private get record(): RunRecord | undefined {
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
      const fresh = await resolveRun(game, mounted, request, signal);
      const resumed = pending.from && (await this.resume(mounted, fresh, pending.from, signal));
      if (signal.aborted) return resumed?.rebuilt.destroy();
      const goesOn =
        !['loading', 'menu'].includes(this.status) &&
        [this.record, this.resolved?.record].some((own) => haveSameAddress(own, fresh.record));
      [this.resolved, this.pending] = [fresh, undefined];
      if (resumed) this.show(resumed, false, pending.from);
      else if (!goesOn) this.show(freshRun(fresh));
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

  private async resume(
    mounted: Mounted,
    fresh: Run,
    from: Resumption,
    signal: AbortSignal,
  ): Promise<ResumedRun | undefined> {
    const onProgress = (share: number): void => this.store.set(this.resuming, share);
    try {
      const [{ resumeRun }] = await Promise.all([resuming.load(), autosaving.load()]);
      return await resumeRun(this.session.game, mounted, fresh, from, { signal, onProgress });
    } catch (error) {
      if (error instanceof LoadError) throw error;
      const text = `That run cannot be continued. ${(error as Error).message}`;
      if (!signal.aborted) showNotice({ id: 'cannot-continue', text });
      return undefined;
    }
  }

  /** Until the game's first picture the status is `loading`, which would bring up the menu. */
  private settle(): void {
    if (!this.pending && this.status !== 'loading') this.store.set(this.resuming, undefined);
  }

  private toMenu(): void {
    const { resolved, pending } = this;
    if (resolved) this.show(freshRun(resolved));
    // The level or the save that was asked for may not be open to another player.
    if (pending?.from || resolved?.record.owner !== currentAccount()) this.reopen();
  }

  private show(run: Run & Partial<ResumedRun>, autoStart = false, from?: Resumption): void {
    const { past, rebuilt, saver, ...shown } = run;
    const { setup } = run.record;
    const finish = from && 'finish' in from ? from.finish : undefined;
    this.stopSaving();
    this.afterFinish = undefined;
    this.store.set(this.run, shown);
    this.store.set(this.finish, finish);
    this.session.bus.emit('restart', {
      setup,
      past,
      rebuilt,
      autoStart,
      rival: run.rival?.(setup),
      tickLimit: tickLimitOf(run.record),
      finished: Boolean(finish),
    });
    this.startSaving(saver);
  }

  private startSaving(saver?: ResumedRun['saver']): void {
    if (!this.isListening) return;
    const unfinished = (): RunRecord | undefined =>
      this.store.get(this.finish) ? undefined : this.record;
    this.autosave ??= autosaving
      .loaded()
      ?.startAutosave(this.session, this.store, unfinished, saver);
  }

  private stopSaving(discard?: boolean): void {
    this.autosave?.stop(discard);
    this.autosave = undefined;
  }

  private onStatus(status: Status): void {
    this.settle();
    const { record } = this;
    // Not at once, so that every listener hears of the start first.
    if (status === 'playing') queueMicrotask(() => this.catchUp());
    const isPlayed = status === 'playing' && record && record.source.kind !== 'party';
    if (isPlayed) rememberPlayed(record);
    // Not before the game's first picture, which has the network first.
    autosaving.load().then(() => this.startSaving(), warnUnloaded);
    crediting.load().then(({ keepOwner }) => isPlayed && keepOwner(), warnUnloaded);
  }

  /** Another tab may have played this run further, or to its end. */
  private catchUp(): void {
    const { record } = this;
    if (!record || this.status !== 'playing') return;
    const save = saveOf(record);
    if (crediting.loaded()?.isCounted(record)) {
      showNotice({ id: 'other-tab', text: 'That run has been finished already.' });
      this.stopSaving(true);
      this.toMenu();
    } else if (save && save.ticks > this.store.get(this.session.atoms.tick)) {
      showNotice({ id: 'other-tab', text: 'Another tab has played this run on to here.' });
      this.session.bus.emit('pause');
      this.reopen({ save });
    }
  }

  private onLevelCleared({ level, assisted }: Reports['levelCleared']): void {
    if (assisted) this.markAssisted();
    const { record } = this;
    if (record)
      crediting.load().then(({ creditLevel }) => creditLevel(record, level), warnUnloaded);
  }

  private onGameOver({ result, recording }: Reports['gameOver']): void {
    if (result.assisted) this.markAssisted();
    const [run, mounted] = [this.store.get(this.run), this.store.get(this.session.atoms.mounted)];
    if (!run || !mounted) return;
    const { setup: _setup, ...record } = run.record;
    const finish = { record, recording, result, race: run.race };
    this.store.set(this.finish, finish);
    const onNews = (news: Partial<Finish>): void =>
      this.store.set(this.finish, (shown) =>
        shown?.result === result ? { ...shown, ...news } : shown,
      );
    crediting
      .load()
      .then(({ creditFinish }) => creditFinish(this.session.game, mounted.playable, finish, onNews))
      .catch(warnUnloaded);
    // The score is stored by then, though a race or a medal may be decided later.
    crediting.load().then(() => this.isListening && this.afterFinish?.(), warnUnloaded);
  }

  private onSignOut(): void {
    if (this.record?.source.kind === 'party') return;
    const isCounted = this.record && crediting.loaded()?.isCounted(this.record);
    this.autosave?.save({ evenIfUnchanged: !isCounted });
    this.toMenu();
  }

  /** A run that has begun stays its owner's. Until then it follows whoever is signed in. */
  private checkOwner(): void {
    const { record } = this;
    if (!record || record.source.kind === 'party') return;
    if (record.owner === currentAccount()) return;
    if (this.store.get(this.session.atoms.tick) > 0 && isOnDevice(record.owner)) return;
    this.toMenu();
  }
}
