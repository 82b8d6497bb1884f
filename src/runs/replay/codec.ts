import { strToU8 } from 'fflate';
import { MODE_IDS } from '#kit/contract/entry.ts';
import type { Recording, RunLog } from '#kit/contract/run.ts';
import type { VariantLabel } from '#variants/variant.ts';
import { findCode, seal, unseal } from './envelope';
import { ReplayError } from './faults';
import { checkHeader, readHeader } from './header';
import { fromColumns, toColumns, type Columns } from './input-columns';
import { MAX_NAME_LENGTH } from './limits';
import { packSections, SectionReader } from './sections';

/** A recording, and what its sender says about it. Only playback can bear the score out. */
export interface Replay {
  readonly recording: Recording;
  readonly score: number;
  readonly name?: string;
  readonly assisted?: boolean;
  readonly variant?: VariantLabel;
  /** Not yet checked, if it was read from a link. */
  readonly look?: unknown;
}

/** Drops control characters and those that reorder the text around a name. */
function plainName(name = ''): string | undefined {
  const plain = name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '').trim();
  return Array.from(plain).slice(0, MAX_NAME_LENGTH).join('') || undefined;
}

const knownColumns = new WeakMap<RunLog['input'], { names: string[]; columns: Columns }>();

/** Worked out once for a log, however often its replay is written. */
function columnsOf(input: RunLog['input']): { names: string[]; columns: Columns } {
  let known = knownColumns.get(input);
  if (!known) {
    const names = [...new Set(input.map(([, name]) => name))];
    knownColumns.set(input, (known = { names, columns: toColumns(input, names) }));
  }
  return known;
}

/** The code of a replay, which is safe in a URL as it is. Throws a ReplayError past the limits. */
export function encodeReplay(replay: Replay): string {
  const { recording, score, name, assisted, variant, look } = replay;
  const { setup, log, ticks } = recording;
  const { names, columns } = columnsOf(log.input);
  const header = checkHeader({
    game: setup.gameId,
    rules: setup.rulesVersion,
    mode: setup.mode,
    seed: setup.seed,
    ticks,
    score,
    name: plainName(name),
    assisted: assisted || undefined,
    options: setup.options,
    inputs: names,
    changes: log.tuning.length > 0 ? log.tuning : undefined,
    tuning: setup.tuning,
    levels: setup.levels,
    level: setup.level,
    variant,
    look,
  });
  return seal(packSections([strToU8(JSON.stringify(header)), ...columns]));
}

/**
 * Reads the replay in a link, a fragment or a file's text, or throws a ReplayError. The result is
 * well formed and bounded, but is not fit to run until `fitToGame` has seen it.
 */
export function decodeReplay(text: string): Replay {
  const sections = new SectionReader(unseal(findCode(text)));
  const header = readHeader(sections.next());
  const { game, rules, seed, ticks, score, options, tuning, levels, level, changes = [] } = header;
  const mode = MODE_IDS.find((id) => id === header.mode);
  if (!mode) throw new ReplayError('newer');
  const columns = [sections.next(), sections.next()] as const;
  if (!sections.isDone) throw new ReplayError('malformed');
  return {
    recording: {
      setup: { gameId: game, rulesVersion: rules, mode, options, tuning, seed, levels, level },
      log: { input: fromColumns(columns, header.inputs, ticks), tuning: changes },
      ticks,
    },
    score,
    name: plainName(header.name),
    assisted: header.assisted,
    variant: header.variant,
    ...(header.look !== undefined && { look: header.look }),
  };
}
