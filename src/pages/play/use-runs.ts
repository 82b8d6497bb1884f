import { useAtomValue, useStore } from 'jotai';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Recording } from '../../../scenes/kit/contract/run';
import { currentAccount } from '../../account/current-account';
import type { FinishedRun } from '../../runs/finished-run';
import { randomToken } from '../../lib/random-token';
import { kindAtFinish, newTicket, type RunTicket } from '../../runs/run-ticket';
import { useGame } from '../../game/use-game';
import { fixedSeed, type RunRequest } from './run-request';

export interface Runs {
  /** The run that has just ended, until the next one is built. */
  readonly finished: FinishedRun | undefined;
  /** Back to the menu, with a fresh run. */
  readonly restart: () => void;
  /** Straight into a fresh run. */
  readonly playAgain: () => void;
  /** Goes on from the end of a checked recording, paused. */
  readonly pickUp: (ticket: RunTicket, past: Recording) => void;
}

/** A two-player match has no one score to race against. */
function rivalOf({ kind, request }: RunTicket): Recording | undefined {
  return kind === 'two-player' ? undefined : request.race?.recording;
}

function sameLink(a: RunRequest, b: RunRequest): boolean {
  const sameCourse = a.mode === b.mode && fixedSeed(a) === fixedSeed(b);
  return sameCourse && a.race === b.race && a.tuning === b.tuning;
}

/** Builds each run that the request asks for, and says what its finish counts as. */
export function useRuns(request: RunRequest): Runs {
  const { game, bus, atoms } = useGame();
  const store = useStore();
  const mounted = useAtomValue(atoms.mounted);
  const [finished, setFinished] = useState<FinishedRun>();

  const build = useCallback(
    (autoStart: boolean): void => {
      if (!mounted || request.pending) return;
      const { runtime, playable } = mounted;
      const ticket = newTicket(game, request);
      store.set(atoms.ticket, ticket);
      try {
        const seed = fixedSeed(request) ?? randomToken(8);
        const setup = runtime.setupFor(game, playable, { ...request, seed });
        bus.emit('restart', { setup, rival: rivalOf(ticket), autoStart });
      } catch (error) {
        mounted.handle.destroy();
        bus.emit('failed', error as Error);
      }
    },
    [game, bus, mounted, request, store, atoms],
  );

  const pickUp = useCallback(
    (ticket: RunTicket, past: Recording): void => {
      store.set(atoms.ticket, ticket);
      // The pause panel takes the focus from the game area, and from nowhere else.
      document.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
      bus.emit('restart', { setup: past.setup, past, rival: rivalOf(ticket) });
    },
    [bus, store, atoms],
  );

  useEffect(() => {
    const stops = [
      bus.on('restart', () => setFinished(undefined)),
      bus.on('gameOver', ({ result, recording }) => {
        const ticket = store.get(atoms.ticket);
        if (!ticket) return;
        const kind = kindAtFinish(ticket, result, currentAccount());
        const daily = kind === 'ordinary' ? ticket.request.daily : undefined;
        setFinished({ id: ticket.id, result, recording, kind, daily });
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [bus, store, atoms]);

  const built = useRef<{ mounted: unknown; request: RunRequest }>(undefined);
  useLayoutEffect(() => {
    const last = built.current;
    const underWay = !['loading', 'menu'].includes(store.get(atoms.status));
    // Another tab may change the saved options, or midnight may pass; neither must end a run here.
    if (underWay && last && last.mounted === mounted && sameLink(last.request, request)) return;
    built.current = { mounted, request };
    build(false);
  }, [build, mounted, request, store, atoms]);

  return { finished, restart: () => build(false), playAgain: () => build(true), pickUp };
}
