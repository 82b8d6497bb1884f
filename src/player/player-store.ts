import * as v from 'valibot';
import type { GameEntry } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { storedValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { variantKey } from '#runs/record/slot.ts';

const finite = v.pipe(v.number(), v.finite());
const bestSchema = v.object({
  score: finite,
  tieBreak: finite,
  won: v.boolean(),
  timed: v.optional(v.boolean()),
});

export type Best = v.InferOutput<typeof bestSchema>;

/** What has been earned in embeds and exported games. No account has any part in it. */
export const playerStore = storedValue(
  'gamebar_player',
  versionedFormat(1, {
    /** By `bestKey`. */
    bests: v.optional(v.record(v.string(), bestSchema), {}),
    /** By `levelKey`. */
    stars: v.optional(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))), {}),
  }),
);

/** Such as `tic-tac-toe/deluxe+variant:easy?size=4&seed=abc`. It is stored, so it never changes. */
export function bestKey(game: GameEntry, terms: RunTerms, { options }: RunSetup): string {
  const { mode, source } = terms;
  const changed = (modeOf(game, mode).options ?? []).filter(
    (option) => !option.comfort && options[option.id] !== option.default,
  );
  const query = new URLSearchParams(changed.map(({ id }) => [id, options[id] ?? '']));
  query.sort();
  if (source.kind === 'seed') query.append('seed', source.seed);
  const text = query.toString();
  return `${game.id}/${mode}${variantKey(terms)}${text && `?${text}`}`;
}
