import { timeClick } from '../click';
import { median, spread, type Measure } from '../report';
import { BASELINE_HOME, type Rig } from '../rig';

/** Time spent looking at the library before the click. */
const BROWSE_FRAMES = 240;
/** Ample for the sharp sprites to take over from the drafts. */
const SHARPEN_FRAMES = 60;

interface Opening {
  readonly ready: number;
  readonly sharp: number;
}

/** A second boot in one page: Phaser is loaded and compiled, and so are its shaders. */
const stockBoot = (rig: Rig): Promise<number> =>
  rig.visit({}, async (page) => {
    await page.goto(BASELINE_HOME);
    await timeClick(page.getByRole('link'));
    await page.goBack();
    return timeClick(page.getByRole('link'));
  });

/** The first game of a first visit, then another. */
const libraryClicks = (rig: Rig, run: number, games: readonly string[]): Promise<Opening[]> =>
  rig.visit({ slowNetwork: true }, async (page) => {
    await page.goto('/games');
    await page.evaluate((frames) => probe.wait(frames), BROWSE_FRAMES);
    const links = page
      .locator(games.map((id) => `a[href$="/games/${id}"]`).join())
      .filter({ hasText: 'Play Now' });
    const times: Opening[] = [];
    for (const turn of [2 * run, 2 * run + 1]) {
      const ready = await timeClick(links.nth(turn % (await links.count())), 'menu');
      const sharp = await page.evaluate(
        (frames) => probe.clickToLastPicture(frames),
        SHARPEN_FRAMES,
      );
      times.push({ ready, sharp });
      await page.goBack();
    }
    return times;
  });

export const warm: Measure = async (rig, { runs, games }) => {
  const released = await rig.lab.evaluate<string[]>('lab.released()');
  const offered = games.filter((id) => released.includes(id));
  if (offered.length === 0) return [];
  const [stock, first, later, sharp]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (let run = 0; run < runs; run++) {
    stock.push(await stockBoot(rig));
    const openings = await libraryClicks(rig, run, offered);
    first.push(openings[0]?.ready ?? NaN);
    later.push(openings[1]?.ready ?? NaN);
    sharp.push(...openings.map((opening) => opening.sharp));
  }
  const timed = { unit: 'ms', baseline: median(stock), limit: 0.5 };
  return [
    {
      name: 'Library click to ready, first game',
      ...timed,
      value: median(first),
      note: `${spread(first)}, baseline ${spread(stock)}`,
    },
    {
      name: 'Library click to ready, next game',
      ...timed,
      value: median(later),
      note: spread(later),
    },
    {
      name: 'Library click to sharp sprites',
      unit: 'ms',
      value: median(sharp),
      note: spread(sharp),
    },
  ];
};
