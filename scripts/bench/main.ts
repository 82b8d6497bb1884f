// Measures the production build against a stock React and Phaser page. See docs/performance.md.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { gameIds } from '../game-folders';
import { balance } from './measures/balance';
import { cold } from './measures/cold';
import { commits } from './measures/commits';
import { finish } from './measures/finish';
import { frames } from './measures/frames';
import { idle } from './measures/idle';
import { input } from './measures/input';
import { longRun } from './measures/long-run';
import { manyLinks } from './measures/many-links';
import { pace } from './measures/pace';
import { restart } from './measures/restart';
import { saving } from './measures/saving';
import { stroke } from './measures/stroke';
import { switches } from './measures/switches';
import { playtest, seek } from './measures/tools';
import { warm } from './measures/warm';
import { words } from './measures/words';
import { misses, table, type Measure, type Plan, type Row } from './report';
import { setUpRig } from './rig';

const MEASURES: Record<string, Measure> = {
  cold,
  warm,
  restart,
  saving,
  stroke,
  finish,
  words,
  input,
  pace,
  commits,
  idle,
  switches,
  'long-run': longRun,
  frames,
  seek,
  'many-links': manyLinks,
  playtest,
  balance,
};
/** These take minutes more, so they run only when named, or with `--all`. */
const ON_REQUEST = [
  'pace',
  'commits',
  'idle',
  'switches',
  'long-run',
  'seek',
  'many-links',
  'playtest',
  'balance',
];

const USAGE = `npm run bench -- [--all | --only <measure>,…] [--games <id>,…] [--runs N] [--webgl]
Measures: ${Object.keys(MEASURES).join(', ')}`;

function pick(kind: string, list: string | undefined, known: string[]): string[] {
  const names = list?.split(',') ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no ${kind} "${unknown}".`);
  return names;
}

function readArguments(): Plan & { only: string[]; webgl: boolean } {
  try {
    const text = { type: 'string' } as const;
    const flag = { type: 'boolean', default: false } as const;
    const { values } = parseArgs({
      options: { all: flag, only: text, games: text, runs: text, webgl: flag },
    });
    const runs = Number(values.runs ?? 5);
    if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number from 1.');
    const only = pick('measure', values.only, Object.keys(MEASURES)).filter(
      (name) => values.all || values.only || !ON_REQUEST.includes(name),
    );
    return { runs, only, webgl: values.webgl, games: pick('game', values.games, gameIds()) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { only, webgl, ...plan } = readArguments();
console.error('Building GameBAR and the baseline…');
const rig = await setUpRig({ webgl });
const rows: Row[] = [];
for (const [name, measure] of Object.entries(MEASURES).filter(([id]) => only.includes(id))) {
  const start = performance.now();
  const failed = (error: Error): Row[] => [
    { name, value: NaN, unit: '', limit: 0, note: error.message.split('\n')[0] },
  ];
  const found = await measure(rig, plan).catch(failed);
  rows.push(...found);
  const seconds = Math.round((performance.now() - start) / 1000);
  console.error(
    `${name}: ${found.filter(misses).length} missed, ${seconds} s, load ${os.loadavg()[0]?.toFixed(1)}`,
  );
}
const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`;
console.log(`\nChromium ${rig.browser.version()} on ${machine}\n\n${table(rows)}`);
await rig.close();
if (rows.some(misses)) process.exitCode = 1;
