import { atom } from 'jotai';
import type { RunResult } from '#kit/contract/run.ts';
import type { RunSummary } from '#runs/record/record.ts';
import type { Verdict } from './progress/finish';

export const KEPT_RUN_VERSION = 1;

/** A visitor's finished run, on its way to the account that they sign up for or in to. */
export interface KeptRun {
  readonly record: RunSummary;
  readonly result: RunResult;
  readonly replay: string;
  readonly verdict?: Verdict;
}

/** What /auth finds in its history entry. A run there outlasts a reload, and no other visit sees it. */
export interface AuthState {
  readonly version: number;
  readonly mode: 'sign-in' | 'sign-up';
  readonly kept: KeptRun;
}

export function authLink(mode: AuthState['mode'], kept: KeptRun): { to: string; state: AuthState } {
  return { to: '/auth', state: { version: KEPT_RUN_VERSION, mode, kept } };
}

/** The last run that went to an account in this way, so that it is not offered to another. */
export const keptRunIdAtom = atom<string>();
