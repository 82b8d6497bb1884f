import { clockText } from '#kit/run/time.ts';
import { botRun, expectSameEnd, startRun } from '../bot-runs';
import { growthRows, holdings, TRACED_FRAMES } from '../growth';
import { median, type Measure, type Row } from '../report';
import { SMALL } from '../rig';

/** Games with no end, in which the expert bot lasts long enough. */
const ENDLESS = ['flappy-bird'];
const SEEDS = ['a', 'b', 'c', 'd', 'e'];
const TIMES = 10;

export const longRun: Measure = async (rig, { games }) => {
  const rows: Row[] = [];
  for (const id of ENDLESS.filter((endless) => games.includes(endless))) {
    const regular = SEEDS.map((seed) => botRun(rig, id, { skill: 'regular', seed, ticks: 36_000 }));
    const usual = median((await Promise.all(regular)).map(({ recording }) => recording.ticks));
    const run = await botRun(rig, id, { ticks: usual * TIMES });
    if (run.result) throw new Error(`The expert bot did not last ${TIMES} usual runs of ${id}.`);
    await rig.visit({ viewport: SMALL }, async (page) => {
      const at = async (tick: number): ReturnType<typeof holdings> => {
        await page.evaluate((goal) => probe.skipTo(goal), tick - TRACED_FRAMES - 1);
        return holdings(rig, page);
      };
      await startRun(page, run);
      const [before, after] = [await at(usual), await at(usual * TIMES)];
      await expectSameEnd(page, run);
      rows.push(...growthRows(`${id} for ${clockText(usual * TIMES)}`, before, after));
    });
  }
  return rows;
};
