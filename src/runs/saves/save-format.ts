import * as v from 'valibot';
import { MODE_IDS } from '#kit/contract/entry.ts';
import type { RunSource, RunSummary } from '../record/record';
import { count, day, runId, summarySchema } from '../record/schema';
import { slotOf } from '../record/slot';
import { parseWithParts, readOwnPart } from './save-parts';

const VERSION = 3;
/** About five minutes of dragging. Storage takes longer to write a longer text. */
const SEGMENTS_IN_PART = 32;
export const SAVE_PREFIX = 'gamebar_run:';

/** An unfinished run. */
export interface SavedRun {
  /** When it was saved. */
  readonly at: number;
  readonly record: RunSummary;
  /** How far it got, which the menu shows without unpacking anything. */
  readonly ticks: number;
  readonly score: number;
  /** A replay code with the run's setup. In version 1 it holds the input too. */
  readonly replay: string;
  /** The setup's levels or words, from `packLevels`. Before version 3 they are in `replay`. */
  readonly levels?: string;
  /** The input, in segments from `packSegment`. */
  readonly segments: readonly string[];
  /** It was saved before there was a cap, so it is not counted and never makes way. */
  readonly isUncapped?: boolean;
}

const progress = { ticks: count, score: count, replay: v.string() };

/** Versions 2 and 3. */
const schema = v.object({
  ...progress,
  at: count,
  record: summarySchema,
  isUncapped: v.optional(v.boolean()),
  levels: v.optional(v.string()),
  parts: v.optional(v.array(v.string()), []),
  segments: v.array(v.string()),
});

const version1 = v.object({
  ...progress,
  id: runId,
  kind: v.picklist(['ordinary', 'seeded', 'assisted', 'two-player', 'unrecorded']),
  seed: v.optional(v.string()),
  daily: v.optional(day),
  race: v.optional(v.string()),
});

function sourceOf({ race, daily, seed }: v.InferOutput<typeof version1>): RunSource {
  if (race) return { kind: 'race', rival: { code: race } };
  if (daily) return { kind: 'daily', day: daily };
  return seed ? { kind: 'seed', seed } : { kind: 'ordinary' };
}

/** Version 1 kept the game, the mode and the owner in the key alone. */
function upgrade(key: string, json: unknown): SavedRun {
  const old = v.parse(version1, json);
  const { id, kind, ticks, score, replay } = old;
  const [, gameId = '', mode] = /:([^/]+)\/([a-z]+)/.exec(key) ?? [];
  const isVariant = kind === 'unrecorded' && !old.race;
  const record: RunSummary = {
    id,
    owner: ownerOf(key),
    gameId,
    mode: v.parse(v.picklist(MODE_IDS), mode),
    source: sourceOf(old),
    twoPlayer: kind === 'two-player',
    assisted: kind === 'assisted',
    customRules: kind === 'unrecorded' ? id : undefined,
    variant: isVariant ? { id, shipped: false, name: 'Tuned', description: '' } : undefined,
  };
  return { at: 0, record, ticks, score, replay, segments: [], isUncapped: true };
}

/** A slot has no space in it, so the first space ends it. A slot's further saves are numbered. */
export const keyOf = (record: RunSummary, number: number): string =>
  `${SAVE_PREFIX}${slotOf(record)}${number > 1 ? `+${number}` : ''} ${record.owner}`;
export const ownerOf = (key: string): string => key.slice(key.indexOf(' ') + 1);

/** Earlier segments are joined into texts long enough to be parts. The last is still growing. */
export function encodeSave(save: SavedRun): object {
  const rest = [...save.segments];
  const joined: string[] = [];
  while (rest.length > SEGMENTS_IN_PART) joined.push(rest.splice(0, SEGMENTS_IN_PART).join(' '));
  return { version: VERSION, ...save, segments: [...joined, ...rest] };
}

export function decodeSave(key: string, text: string): SavedRun | 'damaged' | 'newer' {
  try {
    const json: unknown = JSON.parse(text);
    const { version } = v.parse(v.object({ version: count }), json);
    if (version > VERSION) return 'newer';
    if (version < 2) return upgrade(key, json);
    const { parts, segments, ...save } = v.parse(schema, parseWithParts(text));
    const earlier = parts.map((id) => readOwnPart(key, id));
    const all = [...earlier, ...segments].flatMap((each) => each.split(' '));
    return { ...save, segments: all, ...(version === 2 && { isUncapped: true }) };
  } catch {
    return 'damaged';
  }
}
