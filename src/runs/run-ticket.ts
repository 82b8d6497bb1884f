import type { GameEntry } from '../../scenes/kit/contract/entry';
import { isTwoPlayer, modeOf } from '../../scenes/kit/contract/modes';
import type { RunResult } from '../../scenes/kit/contract/run';
import type { RunKind } from './finished-run';
import type { RunRequest } from './run-request';
import { randomToken } from '../lib/random-token';

/** What the current run is and counts for. It is saved with the run, and comes back with Continue. */
export interface RunTicket {
  readonly id: string;
  readonly kind: RunKind;
  readonly request: RunRequest;
  /** Of a continued run: the only account that it may count for. A visitor's is ''. */
  readonly account?: string;
}

function kindOf(game: GameEntry, { mode, options, seed, tuning }: RunRequest): RunKind {
  if (tuning) return 'unrecorded';
  if (isTwoPlayer(modeOf(game, mode), options)) return 'two-player';
  return seed ? 'seeded' : 'ordinary';
}

export function newTicket(game: GameEntry, request: RunRequest): RunTicket {
  return { id: randomToken(12), kind: kindOf(game, request), request };
}

/** An assisted run is not ranked. A run that was not ranked anyway keeps its kind. */
export function assisted(ticket: RunTicket): RunTicket {
  const ranked = ticket.kind === 'ordinary' || ticket.kind === 'seeded';
  return ranked ? { ...ticket, kind: 'assisted' } : ticket;
}

export function kindAtFinish(ticket: RunTicket, result: RunResult, account: string): RunKind {
  if (ticket.account !== undefined && ticket.account !== account) return 'unrecorded';
  return (result.assisted ? assisted(ticket) : ticket).kind;
}
