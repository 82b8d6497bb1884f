import { timeClick } from '../click';
import { figure, median, spread, worstOf, type Measure } from '../report';
import { BASELINE_HOME, type Rig } from '../rig';

/** Time spent looking at the library before the first click. */
const BROWSE_FRAMES = 240;

interface Opening {
  readonly id: string;
  readonly menu: number;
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

/** Opens each game in turn from the library, in one first visit. */
const libraryClicks = (rig: Rig, games: readonly string[]): Promise<Opening[]> =>
  rig.visit({ slowNetwork: true }, async (page) => {
    await page.goto('/games');
    await page.evaluate((frames) => probe.wait(frames), BROWSE_FRAMES);
    const openings: Opening[] = [];
    for (const id of games) {
      const link = page.locator(`a[href$="/games/${id}"]`).filter({ hasText: 'Play Now' });
      const [menu, sharp] = await Promise.all([
        page.evaluate(() => probe.clickToMenu()),
        timeClick(link, 'menu'),
      ]);
      openings.push({ id, menu, sharp });
      await page.goBack();
    }
    return openings;
  });

export const warm: Measure = async (rig, { runs, games }) => {
  const released = await rig.lab.evaluate<string[]>('lab.released()');
  const offered = games.filter((id) => released.includes(id));
  if (offered.length === 0) return [];
  const stock: number[] = [];
  const visits: Opening[][] = [];
  for (let run = 0; run < runs; run++) {
    stock.push(await stockBoot(rig));
    const first = (2 * run) % offered.length;
    visits.push(await libraryClicks(rig, [...offered.slice(first), ...offered.slice(0, first)]));
  }
  const openings = visits.flat();
  const byGame = (time: 'menu' | 'sharp'): Map<string, number[]> =>
    new Map(
      offered.map((game) => [
        game,
        openings.filter(({ id }) => id === game).map((opening) => opening[time]),
      ]),
    );
  const firsts = visits.map(([first]) => first?.menu ?? NaN);
  const timed = { unit: 'ms', baseline: median(stock) };
  return [
    { name: 'Library click to menu', ...timed, limit: 1.5, ...worstOf(byGame('menu')) },
    {
      name: 'Library click to menu, first of a visit',
      ...timed,
      value: median(firsts),
      limit: 1.5,
      note: `${spread(firsts)}, baseline ${spread(stock)}`,
    },
    {
      name: 'Library click to sharp picture',
      ...timed,
      value: median(openings.map(({ sharp }) => sharp)),
      limit: 3.6,
      note: `slowest game ${figure(worstOf(byGame('sharp')).value)}`,
    },
  ];
};
