// Earlier releases kept drafts, presets and variants in local storage. Their keys are only read,
// so a tab of such a release goes on working, and a move that was cut off is simply made again.
import * as v from 'valibot';
import { MODE_IDS } from '#kit/contract/entry.ts';
import { hashText } from '#kit/run/random.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import { readStorage } from '#device/storage.ts';
import { GAMES } from '#lib/games.ts';
import { Design, NO_DETAILS } from './design';
import { levelsToHold } from './fit';

const Json = v.record(v.string(), v.unknown());
const partsOf = (json: unknown): Record<string, unknown> => ({ ...(json as object) });

function read(key: string, field: string): Record<string, unknown> {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), Json), readStorage(key));
  return partsOf(stored.success && stored.output[field]);
}

/** Those not yet `known`. An id is a hash of what was stored, so each state comes over once. */
export async function oldDesigns(known: ReadonlyMap<string, Design>): Promise<Design[]> {
  const found: Design[] = [];
  const idOf = (...parts: unknown[]): string => `old-${hashText(JSON.stringify(parts))}`;
  function add(id: string, parts: object): void {
    // In order, and before any real edit, so that a second move never undoes one.
    const editedAt = known.size + found.length;
    const { success, output } = v.safeParse(Design, { ...parts, version: 1, id, editedAt });
    if (success && !known.has(id) && !found.some((one) => one.id === id)) found.push(output);
  }

  const presets = Object.values(read('gamebar_tuning', 'presets'));
  for (const json of [
    ...presets,
    ...Object.values(read('gamebar_variants', 'variants')).reverse(),
  ]) {
    const { game, mode = 'classic', values = {}, levels, ...rest } = partsOf(json);
    const { name, description = '', difficulty, options = {} } = rest;
    const details = { name, description, difficulty, options };
    add(idOf(game, mode, values, levels, details), { game, mode, values, levels, details });
  }

  const [edits, named] = [read('gamebar_tuning', 'edits'), read('gamebar_studio', 'details')];
  const drawn = read('gamebar_levels', 'drafts');
  for (const [game, mode] of GAMES.flatMap((one) => MODE_IDS.map((id) => [one, id] as const))) {
    const [own, given] = [edits, named].map((record) => record[`${game.id}/${mode}`]);
    const details = { ...NO_DETAILS, ...partsOf(given) };
    const isStock = !own && JSON.stringify(details) === JSON.stringify(NO_DETAILS);
    const id = idOf(game.id, mode, own, given, drawn[game.id]);
    if (known.has(id) || !game.modes[mode] || (isStock && !drawn[game.id])) continue;
    // If the game does not load, its draft waits for the next time.
    const data = (await game.load().catch(() => undefined))?.default;
    if (!data) continue;
    const draft = data.levels?.modes.includes(mode) ? drawn[game.id] : undefined;
    const defaults = readTuningFile(game.id, data.schema, data.tuningFile, mode);
    const values = { ...tunableValues(data.schema, mode, defaults), ...partsOf(own) };
    const levels = draft ?? levelsToHold(game, data, mode);
    add(id, {
      game: game.id,
      mode,
      values,
      levels,
      details,
      isDeleted: (isStock && !draft) || undefined,
    });
  }
  return found;
}
