import type { Recording, RunResult } from '#kit/contract/run.ts';
import { currentAccount, isOnDevice } from '#account/current-account.ts';
import { onSignOut, userStore } from '#account/user-store.ts';
import type { GameSession, Store } from '../game-session';
import { GameLoadError } from '../load-game';
import { showNotice } from '#lib/notices.ts';
import type { Race } from '#runs/ranking/race.ts';
import { rememberPlayed } from '#runs/record/last-played.ts';
import type { RunRecord } from '#runs/record/record.ts';
import { courseOf } from '#runs/record/slot.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { warnUnloaded } from './use-replay-chunk';
import type { RunRequest } from './run-request';
import { Autosave } from './autosave';
import { closeVisitorRun, creditFinish, decideVerdict, keepCurrentAccount } from './credit-finish';
import { pauseWhenIdle } from './idle-pause';
import { newRecord } from './new-record';
import { continuing, showingAgain, takingOver, type Resumption } from './resumptions';
import { rivalOf } from './rival';
import { createRunState, type Finish } from './run-state';

/** Builds the play page's runs, and sees each to its finish, its Restart or its save. */
export class RunController {
  readonly state = createRunState();
  private readonly autosave: Autosave;
  /** The latest that the address has asked for. */
  private request: RunRequest | undefined;
  private race: Race | undefined;
  private resumption:
    | { prepare: Resumption; onDone?: () => void; abort: AbortController }
    | undefined;

  constructor(
    private readonly session: GameSession,
    private readonly store: Store,
  ) {
    this.autosave = new Autosave(session, store, this.state);
  }

  /** Returns the function that stops, and leaves the run saved. */
  start(): () => void {
    const { bus, atoms } = this.session;
    const onStorage = (): void => this.checkOwner();
    window.addEventListener('storage', onStorage);
    const stops = [
      this.autosave.start(),
      pauseWhenIdle(this.session, this.store),
      () => this.resumption?.abort.abort(),
      () => window.removeEventListener('storage', onStorage),
      this.store.sub(atoms.mounted, () => this.onMounted()),
      bus.on('gameOver', ({ result, recording }) => this.onGameOver(result, recording)),
      bus.on('status', (status) => status === 'playing' && this.onPlaying()),
      userStore.subscribe(() => this.checkOwner()),
      onSignOut(() => this.build()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** A run under way goes on, unless the address now asks for another course. */
  open(request: RunRequest): void {
    const { mode } = request.terms;
    this.store.set(this.session.atoms.planned, { mode, options: request.choices.options });
    const record = this.store.get(this.state.record);
    const isUnderWay = this.resumption || !['loading', 'menu'].includes(this.status);
    const known = [record, this.request?.terms ?? request.terms];
    const isSameCourse = known.some(
      (terms) => terms && courseOf(terms) === courseOf(request.terms),
    );
    this.request = request;
    if (!isUnderWay || !isSameCourse) this.build();
  }

  /** Drops the run and returns to the menu. Somebody else's run is put away for them instead. */
  restart(): void {
    if (this.store.get(this.state.record)?.owner === currentAccount()) this.autosave.discard();
    this.build();
  }

  playAgain(): void {
    this.build(true);
  }

  markAssisted(): void {
    this.store.set(this.state.record, (record) =>
      record && !record.assisted ? { ...record, assisted: true } : record,
    );
  }

  /** Returns to a saved run, paused. */
  continue(save: SavedRun, onDone?: () => void): void {
    this.resume(continuing(this.session.game, save), onDone);
  }

  /** Goes on, paused, from a tick of the run that the address races. */
  takeOver(tick: number): void {
    if (this.request) this.resume(takingOver(this.session.game, this.request, tick));
  }

  /** Puts a finished run back on screen, without counting it again. */
  showAgain(finish: Finish): void {
    this.resume(showingAgain(finish));
  }

  private get status(): string {
    return this.store.get(this.session.atoms.status);
  }

  private onMounted(): void {
    if (this.resumption) this.resume(this.resumption.prepare, this.resumption.onDone);
    else this.build();
  }

  private onPlaying(): void {
    keepCurrentAccount();
    const record = this.store.get(this.state.record);
    if (record) rememberPlayed(record);
  }

  private build(autoStart = false): void {
    const { game, bus, atoms } = this.session;
    const mounted = this.store.get(atoms.mounted);
    this.stopResuming();
    if (!mounted || !this.request) return;
    try {
      const record = newRecord(game, mounted, this.request);
      this.autosave.save();
      this.adopt(record, this.request.race);
      this.autosave.follow();
      bus.emit('restart', {
        setup: record.setup,
        rival: rivalOf(mounted, record, this.race),
        autoStart,
      });
    } catch (error) {
      mounted.handle.destroy();
      bus.emit('failed', error as Error);
    }
  }

  private adopt(record: RunRecord, race: Race | undefined, finish?: Finish): void {
    this.race = race;
    this.store.set(this.state.record, record);
    this.store.set(this.state.finish, finish);
  }

  private stopResuming(): void {
    this.resumption?.abort.abort();
    this.resumption = undefined;
    this.store.set(this.state.rebuilding, undefined);
  }

  /** Until the game's first picture the status is `loading`, which would bring up the menu. */
  private stopResumingOnceShown(signal: AbortSignal): void {
    if (this.status !== 'loading') return this.stopResuming();
    const stop = this.session.bus.on('status', () => {
      stop();
      if (!signal.aborted) this.stopResuming();
    });
  }

  /** It waits for the game, if that is still loading. */
  private resume(prepare: Resumption, onDone?: () => void): void {
    const { bus, atoms } = this.session;
    const mounted = this.store.get(atoms.mounted);
    const abort = new AbortController();
    const { signal } = abort;
    this.stopResuming();
    this.resumption = { prepare, onDone, abort };
    const onProgress = (share: number): void => this.store.set(this.state.rebuilding, share);
    onProgress(0);
    if (!mounted) return;
    prepare(mounted, { signal, onProgress }).then(
      (resumed) => {
        if (signal.aborted) return typeof resumed === 'object' && resumed.rebuilt.destroy();
        if (typeof resumed === 'string') {
          showNotice({ id: 'cannot-continue', text: resumed });
          return this.build();
        }
        const { record, race, past, rebuilt, saver, finish } = resumed;
        this.autosave.save();
        this.adopt(record, race, finish);
        this.autosave.follow(saver);
        const rival = rivalOf(mounted, record, race);
        bus.emit('restart', {
          setup: record.setup,
          past,
          rebuilt,
          rival,
          finished: Boolean(finish),
        });
        this.stopResumingOnceShown(signal);
        // A rival that no longer plays back has no address to go to.
        if (race || record.source.kind !== 'race') onDone?.();
      },
      (error: Error) => {
        if (signal.aborted) return;
        if (error instanceof GameLoadError) warnUnloaded();
        else
          showNotice({
            id: 'cannot-continue',
            text: `That run cannot be continued: ${error.message}`,
          });
        this.build();
      },
    );
  }

  /** A run that has begun stays its owner's. Until then it follows whoever is signed in. */
  private checkOwner(): void {
    const record = this.store.get(this.state.record);
    if (!record || record.owner === currentAccount()) return;
    const hasBegun = this.store.get(this.session.atoms.tick) > 0;
    if (!hasBegun || !isOnDevice(record.owner)) this.build();
  }

  private onGameOver(result: RunResult, recording: Recording): void {
    const current = this.store.get(this.state.record);
    const mounted = this.store.get(this.session.atoms.mounted);
    if (!current || !mounted) return;
    const { setup: _setup, ...summary } = current;
    const record = { ...summary, assisted: summary.assisted || result.assisted };
    const run = { record, recording, result };
    this.adopt({ ...current, ...record }, this.race, { run, race: this.race });
    const add = (news: Partial<Finish>): void =>
      this.store.set(this.state.finish, (finish) =>
        finish?.run === run ? { ...finish, ...news } : finish,
      );
    if (record.owner) creditFinish(mounted.playable, run, (report) => add({ report }));
    else closeVisitorRun(run);
    decideVerdict(this.session.game, { run, race: this.race }, (judgement) => add({ judgement }));
  }
}
