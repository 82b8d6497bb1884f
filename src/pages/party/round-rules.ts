import * as v from 'valibot';
import { MODE_IDS, type GameEntry } from '#kit/contract/entry.ts';
import { GAMES } from '#lib/games.ts';
import { findShippedVariant } from '#variants/shipped.ts';

export const EASY_SLUG = 'easy';

/** A game's `party.json`. A game in which watching a turn gives the answer away has none. */
export const roundRulesSchema = v.object({
  mode: v.picklist(MODE_IDS),
  /** The time cap of one turn. */
  seconds: v.pipe(v.number(), v.integer(), v.minValue(5), v.maxValue(600)),
  /** The game's view draws a rival. */
  ghost: v.optional(v.boolean(), false),
  /** Tuning values for everyone's turn, such as a pace that few can keep up until the cap. */
  values: v.optional(v.record(v.string(), v.number())),
  /** How much of a score on Easy counts. If the cap limits the score, it can put the lead out of reach. */
  easyPercent: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
  /** What Easy means in a game that has an option for it, in place of an `easy` variant. */
  easyOptions: v.optional(v.record(v.string(), v.string())),
});

export type RoundRules = v.InferOutput<typeof roundRulesSchema> & { readonly game: string };

interface PartyGame {
  readonly game: GameEntry;
  readonly rules: RoundRules;
}

const FILES = import.meta.glob('../../../scenes/*/party.json', { eager: true, import: 'default' });

/** Throws a message that names the file and the field. */
export function readRoundRules(game: string, json: unknown): RoundRules {
  const { success, output, issues } = v.safeParse(roundRulesSchema, json);
  if (success) return { game, ...output };
  throw new Error(`scenes/${game}/party.json: ${v.getDotPath(issues[0])}: ${issues[0].message}`);
}

export const PARTY_GAMES: readonly PartyGame[] = GAMES.flatMap((game) => {
  const file = FILES[`../../../scenes/${game.id}/party.json`];
  return file && game.status === 'released' ? [{ game, rules: readRoundRules(game.id, file) }] : [];
});

export function hasEasy({ game, mode, easyOptions }: RoundRules): boolean {
  return Boolean(easyOptions) || findShippedVariant(game, EASY_SLUG, mode)?.mode === mode;
}
