import { readdirSync, readFileSync } from 'node:fs';
import type { Recording, RunResult } from '../scenes/kit/contract/run';

const FOLDER = 'tests/fixtures/replays';

/** A bot's run, and the state that Node reached when it was recorded. */
export interface Golden {
  readonly name: string;
  readonly recording: Recording;
  readonly result: RunResult;
  readonly stateHash: string;
}

/** For each game and mode, the run of its latest rules. */
export function readGoldens(): Golden[] {
  const latest = new Map<string, Golden>();
  for (const file of readdirSync(FOLDER).sort()) {
    const golden = JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')) as Golden;
    const { gameId, mode, rulesVersion } = golden.recording.setup;
    const name = `${gameId}, ${mode}`;
    const held = latest.get(name)?.recording.setup.rulesVersion ?? 0;
    if (rulesVersion > held) latest.set(name, { ...golden, name });
  }
  return [...latest.values()];
}
