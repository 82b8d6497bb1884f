import type { GameEntry, ModeId, Options } from '#kit/contract/entry.ts';
import type { Levels } from '#kit/levels/spec.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';

/** What a run and its replay keep of the variant that they were played on. */
export interface VariantInfo {
  /** A shipped variant's slug. For any other, a hash of what decides its play, colours aside. */
  readonly id: string;
  readonly shipped: boolean;
  readonly name: string;
  readonly description: string;
  readonly difficulty?: GameEntry['difficulty'];
}

/** A variant that has been checked against its game, and is ready to play. */
export interface OpenedVariant {
  readonly info: VariantInfo;
  readonly mode: ModeId;
  /** The options that it fixes. The player chooses the others. */
  readonly options: Options;
  /** Every value of the mode. */
  readonly tuning: TuningValues;
  /** Its own levels or words. Without them it plays those of the game's file. */
  readonly levels?: Levels;
  /** For a shipped variant: the modes that have its slug, and its own picture. */
  readonly listing?: { readonly modes: readonly ModeId[]; readonly picture?: string };
}
