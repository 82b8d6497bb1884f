import type { GameEntry, ModeId, Options } from '#kit/contract/entry.ts';
import type { Levels } from '#kit/levels/spec.ts';
import type { Look } from '#kit/look/look.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';

export const MAX_VARIANT_NAME = 60;
export const MAX_VARIANT_DESCRIPTION = 200;
export const MAX_VARIANT_AUTHOR = 40;
export const MAX_VARIANT_OBJECTIVE = 200;
export const DIFFICULTIES: readonly GameEntry['difficulty'][] = ['Easy', 'Medium', 'Hard'];

/** What is shown of a variant. None of it affects what counts. */
export interface VariantLabel {
  readonly name: string;
  readonly description: string;
  readonly difficulty?: GameEntry['difficulty'];
  readonly author?: string;
  /** In place of the mode's. */
  readonly objective?: string;
}

/** The name of a variant that nobody has named. */
export const UNNAMED_VARIANT = 'Tuned variant';

/** Its name, unless that only says how the game is set, as "Easy" does. */
export function ownTitleOf(variant: VariantLabel | undefined): string | undefined {
  const { name = '' } = variant ?? {};
  return ['', UNNAMED_VARIANT, 'Untitled', ...DIFFICULTIES].includes(name) ? undefined : name;
}

/** What a run keeps of the variant that it was played on. */
export interface VariantInfo extends VariantLabel {
  /** From `identityOf`. A shipped variant has its slug instead, so that its scores outlast a retune. */
  readonly id: string;
  readonly shipped: boolean;
}

/** A variant that has been checked against its game, and is ready to play. */
export interface OpenedVariant {
  readonly info: VariantInfo;
  readonly mode: ModeId;
  /** The options that it fixes. The player chooses the others. */
  readonly options: Options;
  /** Every value of the mode. */
  readonly tuning: TuningValues;
  /** Its own levels or words. Without them it plays as the game does. */
  readonly levels?: Levels;
  readonly look?: Look;
  /** For a link's variant: a code that opens it again, and is small enough to store with a run. */
  readonly code?: string;
  /** For a shipped variant: the modes that have its slug, and its own picture. */
  readonly listing?: { readonly modes: readonly ModeId[]; readonly picture?: string };
}
