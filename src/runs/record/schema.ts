import * as v from 'valibot';
import { MODE_IDS } from '#kit/contract/entry.ts';
import { isDay } from '#lib/days.ts';
import { BOT_SKILLS } from '../ranking/bot-names';
import type { RunSummary } from './record';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const day = v.pipe(v.string(), v.check(isDay));
export const runId = v.pipe(v.string(), v.regex(/^\w{1,40}$/));
const flag = v.optional(v.boolean());
const text = v.optional(v.string());

export const variantSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/)),
  shipped: v.boolean(),
  name: v.string(),
  description: v.string(),
  difficulty: v.optional(v.picklist(['Easy', 'Medium', 'Hard'])),
  author: text,
  objective: text,
  code: text,
});

/** A run record as it is stored. */
export const summarySchema: v.GenericSchema<RunSummary> = v.object({
  id: runId,
  owner: v.string(),
  ownerName: text,
  gameId: v.string(),
  mode: v.picklist(MODE_IDS),
  twoPlayer: v.boolean(),
  assisted: v.boolean(),
  customRules: text,
  level: v.optional(count),
  levelId: text,
  bot: v.optional(v.picklist(BOT_SKILLS)),
  variant: v.optional(variantSchema),
  source: v.variant('kind', [
    v.object({ kind: v.literal('ordinary') }),
    v.object({ kind: v.literal('daily'), day, late: flag }),
    v.object({ kind: v.literal('party'), turn: runId, seed: v.string(), seconds: count }),
    v.object({ kind: v.literal('seed'), seed: v.string() }),
    v.object({
      kind: v.literal('race'),
      rival: v.object({ code: v.string(), name: text }),
      takeover: flag,
    }),
  ]),
});
