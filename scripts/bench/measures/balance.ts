// Asks the studio's search for twenty goals, and checks each "Goal met" on seeds of its own.
import { figure, worstOf, type Measure } from '../report';

const FRESH_SEEDS = 1000;
const MOST_MISS = 0.15;

const GOALS = [
  { id: 'snake', skill: 'novice', measure: 'score', target: 100 },
  { id: 'snake', skill: 'novice', measure: 'time', target: 40 },
  { id: 'snake', mode: 'deluxe', skill: 'novice', measure: 'time', target: 30 },
  { id: 'flappy-bird', skill: 'novice', measure: 'time', target: 30 },
  { id: 'flappy-bird', skill: 'novice', measure: 'score', target: 10 },
  { id: 'flappy-bird', skill: 'regular', measure: 'time', target: 20 },
  { id: 'flappy-bird', mode: 'deluxe', skill: 'novice', measure: 'time', target: 10 },
  { id: 'dino-runner', skill: 'novice', measure: 'time', target: 40 },
  { id: 'dino-runner', skill: 'regular', measure: 'score', target: 400 },
  { id: 'car-racing', skill: 'novice', measure: 'time', target: 20 },
  { id: 'car-racing', skill: 'novice', measure: 'score', target: 300 },
  { id: 'brick-breaker', skill: 'novice', measure: 'wins', target: 60 },
  { id: 'brick-breaker', skill: 'regular', measure: 'time', target: 60 },
  { id: 'pong', skill: 'novice', measure: 'wins', target: 60 },
  { id: 'pong', skill: 'novice', measure: 'time', target: 35 },
  { id: 'space-invaders', skill: 'novice', measure: 'wins', target: 40 },
  { id: 'memory-cards', skill: 'novice', measure: 'wins', target: 50 },
  { id: 'tic-tac-toe', skill: 'novice', measure: 'time', target: 12 },
  { id: 'pacman', skill: 'expert', measure: 'time', target: 30 },
  { id: 'tetris', skill: 'novice', measure: 'time', target: 40 },
];

interface Found {
  readonly conclusion: string;
  readonly changes: unknown;
  readonly after: { readonly amount: number; readonly runs: number };
  readonly ticks: number;
  readonly longestSliceMs: number;
}

export const balance: Measure = async ({ lab }, { games }) => {
  const inLab = <Result>(name: string, ...args: unknown[]): Promise<Result> =>
    lab.evaluate<Result>(`lab.${name}(...${JSON.stringify(args)})`);
  const devtools = await lab.context().newCDPSession(lab);
  await devtools.send('Performance.enable');
  // Of the page's own thread, which a busy machine does not stretch.
  const processorSeconds = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN;
  };

  const times = new Map<string, number[]>();
  const slices = new Map<string, number[]>();
  const failed: string[] = [];
  for (const goal of GOALS.filter(({ id }) => games.includes(id))) {
    const name = Object.values(goal).join(' ');
    const keys = await inLab<string[]>('tickedFor', goal);
    const start = await processorSeconds();
    const found = await inLab<Found>('findGoal', goal, keys);
    const seconds = (await processorSeconds()) - start;
    const fresh = await inLab<number>('freshFigure', goal, found.changes, FRESH_SEEDS);
    const { conclusion, after, ticks } = found;
    console.error(
      `${name}: ${conclusion}, ${figure(after.amount)} on ${after.runs} seeds, ${figure(fresh)} on fresh ones; ${ticks} ticks in ${figure(seconds)} s; ${JSON.stringify(found.changes)}`,
    );
    const holds = Math.abs(fresh - goal.target) <= MOST_MISS * goal.target;
    if (conclusion !== 'met' || !holds) failed.push(name);
    times.set(name, [seconds]);
    slices.set(name, [found.longestSliceMs]);
  }
  if (times.size === 0) return [];
  return [
    {
      name: `Balance: goals not met on ${FRESH_SEEDS} fresh seeds`,
      value: failed.length,
      unit: '',
      limit: 1,
      note: [`of ${times.size}`, ...failed].join('; '),
    },
    { name: 'Balance: processor time to find values', unit: 's', limit: 30, ...worstOf(times) },
    { name: 'Balance: longest task', unit: 'ms', limit: 100, ...worstOf(slices) },
  ];
};
