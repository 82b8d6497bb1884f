import type { Page } from '@playwright/test';
import type { Recording, RunResult } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { readGoldens } from '../goldens';
import type { KeyChange } from './probe/player';
import { openGame, type Rig } from './rig';

const TWO_MINUTES = 120 * TICKS_PER_SECOND;

export interface Choices {
  readonly mode?: string;
  readonly skill?: string;
  readonly seed?: string;
  readonly ticks?: number;
}

export interface BotRun {
  readonly name: string;
  readonly url: string;
  readonly recording: Recording;
  readonly result?: RunResult;
  readonly stateHash: string;
  readonly keys: readonly KeyChange[];
}

const recorded = new Map<string, BotRun>();

/** A bot's run, with the keys that play it again. By default an expert's first two minutes. */
export async function botRun({ lab }: Rig, id: string, given: Choices = {}): Promise<BotRun> {
  const choices = { mode: 'classic', skill: 'expert', seed: 'a', ticks: TWO_MINUTES, ...given };
  const call = `lab.record('${id}', ${JSON.stringify(choices)})`;
  const known = recorded.get(call);
  if (known) return known;
  const { mode, seed } = choices;
  const played = await lab.evaluate<Pick<BotRun, 'recording' | 'result' | 'stateHash'>>(call);
  const keyOf = await lab.evaluate<Record<string, string>>(`lab.keys('${id}', '${mode}')`);
  const run: BotRun = {
    ...played,
    name: `${id} ${mode}`,
    url: `/games/${id}?preview=1&mode=${mode}&seed=${seed}`,
    keys: played.recording.log.input.map(([tick, name, value]) => [
      tick,
      keyOf[name] ?? name,
      value === 1,
    ]),
  };
  recorded.set(call, run);
  return run;
}

/** One run for each mode of each game. */
export async function everyMode(rig: Rig, games: readonly string[]): Promise<BotRun[]> {
  const runs: BotRun[] = [];
  for (const { gameId, mode } of readGoldens().map(({ recording }) => recording.setup)) {
    if (games.includes(gameId)) runs.push(await botRun(rig, gameId, { mode }));
  }
  return runs;
}

/** Starts a run on the play page, with sound on, and leaves it at tick 0 on a frozen clock. */
export async function startRun(page: Page, run: BotRun): Promise<void> {
  await openGame(page, run.url);
  await page.keyboard.press('Shift');
  await page.evaluate((keys) => probe.begin(keys), run.keys);
}

/** Figures from a page that has drifted from the bot's run would be of some other, idler game. */
export async function expectSameEnd(page: Page, run: BotRun): Promise<void> {
  const end = await page.evaluate(() => probe.inspect());
  if (end?.stateHash === run.stateHash) return;
  const ticks = `tick ${end?.recording.ticks} of ${run.recording.ticks}`;
  throw new Error(`${run.name} did not follow the bot's run: it is at ${ticks}.`);
}
