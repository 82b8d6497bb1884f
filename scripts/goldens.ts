import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Recording, RunResult } from '#kit/contract/run.ts';

export const RECORDINGS = 'tests/fixtures/replays';
export const PINS = 'tests/fixtures/played';

/** What a player would notice of a run. It holds no wording and no inner state. */
export interface Played extends Pick<RunResult, 'outcome' | 'ticks' | 'tieBreak' | 'feats'> {
  /** Each change of the score. */
  readonly scores: readonly (readonly [tick: number, score: number])[];
}

/** A file in `PINS`. */
interface Pin {
  readonly version: 1;
  /** The values that the mode could tune at the time, and so the only ones in a link of that time. */
  readonly tunable: readonly string[];
  readonly played: Played;
}

/** A bot's run as a link would carry it, and what was played when it was recorded. */
export interface Golden {
  readonly name: string;
  readonly recording: Recording;
  readonly score: number;
  readonly played: Played;
}

function readJson<Value>(file: string): Value {
  return JSON.parse(readFileSync(file, 'utf8')) as Value;
}

export function readGolden(file: string): Golden {
  const { recording, result } = readJson<{ recording: Recording; result: RunResult }>(
    `${RECORDINGS}/${file}`,
  );
  const { tunable, played } = readJson<Pin>(`${PINS}/${file}`);
  const { setup } = recording;
  const tuning = Object.fromEntries(
    Object.entries(setup.tuning).filter(([key]) => tunable.includes(key)),
  );
  return {
    name: `${setup.gameId}, ${setup.mode}`,
    recording: { ...recording, setup: { ...setup, tuning } },
    score: result.score,
    played,
  };
}

/** For each game and mode, the run of its latest rules. */
export function readGoldens(): Golden[] {
  const latest = new Map<string, Golden>();
  const files = readdirSync(RECORDINGS).filter((file) => existsSync(`${PINS}/${file}`));
  for (const golden of files.sort().map(readGolden)) {
    const held = latest.get(golden.name)?.recording.setup.rulesVersion ?? 0;
    if (golden.recording.setup.rulesVersion > held) latest.set(golden.name, golden);
  }
  return [...latest.values()];
}
