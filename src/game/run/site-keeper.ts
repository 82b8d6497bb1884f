// The site's keeper: accounts, saves, and the other tabs that share them.
import { currentAccount, isOnDevice } from '#account/current-account.ts';
import { onSignOut, userStore } from '#account/user-store.ts';
import type { Status } from '#kit/host/bus.ts';
import { late, LoadError, warnUnloaded } from '#lib/late.ts';
import { showNotice } from '#lib/notices.ts';
import { rememberPlayed } from '#runs/record/last-played.ts';
import type { RunRecord } from '#runs/record/record.ts';
import { discardSave, saveInSlot, saveOf } from '#runs/saves/save-store.ts';
import type { GameSession, Store } from '../game-session';
import type { Autosave } from './autosave';
import type { RunController } from './controller';
import type { Keeper, Saves } from './keeper';
import { SITE_RESOLVER } from './site-resolver';

const autosaving = late(() => import('./autosave'));
const crediting = late(() => import('./credit'));
const resuming = late(() => import('./resumptions'));

export function siteKeeper(session: GameSession, store: Store): Keeper {
  const { game, bus, atoms } = session;
  /** Set while it listens. */
  let controller: RunController | undefined;
  let autosave: Autosave | undefined;

  const unfinished = (): RunRecord | undefined =>
    controller && !store.get(controller.finish) ? controller.record : undefined;

  const saves: Saves = {
    start(saver) {
      if (controller)
        autosave ??= autosaving.loaded()?.startAutosave(session, store, unfinished, saver);
    },
    stop(discard) {
      autosave?.stop(discard);
      autosave = undefined;
    },
    drop(record, offerUndo) {
      autosave?.save();
      const save = offerUndo && saveOf(record);
      saves.stop(record.owner === currentAccount());
      if (save && !saveOf(record)) discardSave(save, 'Restart discarded that run.');
    },
    holderOf: (record) => saveInSlot(record)?.record,
    async resume(...args) {
      try {
        const [{ resumeRun }] = await Promise.all([resuming.load(), autosaving.load()]);
        return await resumeRun(...args);
      } catch (error) {
        if (error instanceof LoadError) throw error;
        const text = `That run cannot be continued. ${(error as Error).message}`;
        if (!args[4].signal?.aborted) showNotice({ id: 'cannot-continue', text });
        return undefined;
      }
    },
  };

  function onStatus(status: Status): void {
    const record = controller?.record;
    // Not at once, so that every listener hears of the start first.
    if (status === 'playing') queueMicrotask(catchUp);
    const isPlayed = status === 'playing' && record && record.source.kind !== 'party';
    if (isPlayed) rememberPlayed(record);
    // Not before the game's first picture, which has the network first.
    autosaving.load().then(() => saves.start(), warnUnloaded);
    crediting.load().then(({ keepOwner }) => isPlayed && keepOwner(), warnUnloaded);
  }

  /** Another tab may have played this run further, or to its end. */
  function catchUp(): void {
    const record = controller?.record;
    if (!record || store.get(atoms.status) !== 'playing') return;
    const save = saveOf(record);
    if (crediting.loaded()?.isCounted(record)) {
      showNotice({ id: 'other-tab', text: 'That run has been finished already.' });
      saves.stop(true);
      controller?.toMenu();
    } else if (save && save.ticks > store.get(atoms.tick)) {
      showNotice({ id: 'other-tab', text: 'Another tab has played this run on to here.' });
      bus.emit('pause');
      controller?.reopen({ save });
    }
  }

  function putAway(): void {
    const record = controller?.record;
    if (record?.source.kind === 'party') return;
    const isCounted = record && crediting.loaded()?.isCounted(record);
    autosave?.save({ evenIfUnchanged: !isCounted });
    controller?.toMenu();
  }

  /** A run that has begun stays its owner's. Until then it follows whoever is signed in. */
  function checkOwner(): void {
    const record = controller?.record;
    if (!record || record.source.kind === 'party') return;
    if (record.owner === currentAccount()) return;
    if (store.get(atoms.tick) > 0 && isOnDevice(record.owner)) return;
    controller?.toMenu();
  }

  return {
    ...SITE_RESOLVER,
    saves,
    listen(own) {
      controller = own;
      window.addEventListener('storage', checkOwner);
      const stops = [
        bus.on('status', onStatus),
        userStore.subscribe(checkOwner),
        onSignOut(putAway),
      ];
      return () => {
        saves.stop();
        controller = undefined;
        window.removeEventListener('storage', checkOwner);
        for (const stop of stops) stop();
      };
    },
    creditLevel(record, level) {
      crediting.load().then(({ creditLevel }) => creditLevel(record, level), warnUnloaded);
    },
    creditFinish: (...args) =>
      crediting
        .load()
        .then(({ creditFinish }) => void creditFinish(game, ...args).catch(warnUnloaded)),
  };
}
