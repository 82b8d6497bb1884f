import type { SkillId } from '#kit/contract/bot.ts';
import type { ModeId } from '#kit/contract/entry.ts';
import type { Recording, RunResult, RunSetup } from '#kit/contract/run.ts';
import type { Look } from '#kit/look/look.ts';
import type { Day } from '#lib/days.ts';
import type { VariantInfo } from '#variants/variant.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';

/** The run being raced. */
export interface Rival {
  /** Its replay. */
  readonly code: string;
  readonly name?: string;
}

/** Where a run's seed came from. */
export type RunSource =
  | { readonly kind: 'ordinary' }
  /** `late` if it was begun on another date, or in another game than that date's. */
  | { readonly kind: 'daily'; readonly day: Day; readonly late?: boolean }
  | { readonly kind: 'seed'; readonly seed: string }
  /** A `takeover` goes on from a moment of the rival's own run. */
  | { readonly kind: 'race'; readonly rival: Rival; readonly takeover?: boolean }
  /** One player's turn, which ends after so many seconds. */
  | {
      readonly kind: 'party';
      readonly turn: string;
      readonly seed: string;
      readonly seconds: number;
    };

/** The owner of a party's turns. No account is called this, since it is not an email. */
export const PARTY_OWNER = 'party';

/** What sort of run it is. All of this is known before the game has loaded. */
export interface RunTerms {
  readonly gameId: string;
  readonly mode: ModeId;
  readonly twoPlayer: boolean;
  readonly source: RunSource;
  /** With the code of the link that it came in, if it did. */
  readonly variant?: VariantInfo & { readonly code?: string };
  /** The number of a level that is played alone. */
  readonly level?: number;
  /** That level's id. Absent from records of the first two releases, where it is the number. */
  readonly levelId?: string;
  /** The bot that plays the same course beside the player. It changes nothing that counts. */
  readonly bot?: SkillId;
}

/** A run record less its setup, which a save keeps in packed form. */
export interface RunSummary extends RunTerms {
  /** The same for a continued run, in whichever tab it is finished. */
  readonly id: string;
  /** The account that was signed in at its first tick, or '' for a visitor. */
  readonly owner: string;
  readonly ownerName?: string;
  /** Slowed, undone or taken over. Once set, it stays set. */
  readonly assisted: boolean;
  /** From `customRulesOf`, if the run began on other values or levels than the game's own. */
  readonly customRules?: string;
}

/**
 * What a run is and whose it is. It is made when the run is built and saved with it, and is never
 * worked out again from the address or from who is signed in.
 */
export interface RunRecord extends RunSummary {
  readonly setup: RunSetup;
}

export const tickLimitOf = ({ source }: RunTerms): number | undefined =>
  source.kind === 'party' ? source.seconds * TICKS_PER_SECOND : undefined;

export interface FinishedRun {
  readonly record: RunSummary;
  readonly recording: Recording;
  readonly result: RunResult;
  readonly look?: Look;
}
