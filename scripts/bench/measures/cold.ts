import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { SITE_FOLDER } from '../../serve-with-lab';
import { median, spread, type Measure } from '../report';
import { BASELINE_GAME, openGame, type Rig } from '../rig';

/** A first visit, so the service worker may install, as it would for a player. */
const FIRST_VISIT = { slowNetwork: true, serviceWorkers: 'allow' } as const;
/** Long enough for a late picture to take the largest paint, or to shift the layout. */
const WATCH_FRAMES = 120;

/** The game whose page names the most bytes. A Coming Soon page names no engine. */
function heaviestGame(games: readonly string[]): string | undefined {
  const read = (file: string): Buffer => readFileSync(`${SITE_FOLDER}/${file}`);
  const weight = (id: string): number =>
    (String(read(`games/${id}/index.html`)).match(/assets\/[\w.-]+/g) ?? [])
      .map((file) => gzipSync(read(file)).length)
      .reduce((sum, bytes) => sum + bytes, 0);
  return games.map((id) => ({ id, bytes: weight(id) })).sort((a, b) => b.bytes - a.bytes)[0]?.id;
}

const firstFrame = (rig: Rig, url: string, slowNetwork = true): Promise<number> =>
  rig.visit({ ...FIRST_VISIT, slowNetwork }, (page) => openGame(page, url));

const home = (rig: Rig, slowNetwork = true): ReturnType<typeof probe.paint> =>
  rig.visit({ ...FIRST_VISIT, slowNetwork }, async (page) => {
    await page.goto('/');
    await page.evaluate((frames) => probe.wait(frames), WATCH_FRAMES);
    return page.evaluate(() => probe.paint());
  });

export const cold: Measure = async (rig, { runs, games }) => {
  const game = heaviestGame(games);
  // The server compresses each file when it is first asked for.
  for (const url of [BASELINE_GAME, `/games/${game}?preview=1`]) await firstFrame(rig, url, false);
  await home(rig, false);

  const [stock, link, paints, shifts]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (let run = 0; run < runs; run++) {
    stock.push(await firstFrame(rig, BASELINE_GAME));
    link.push(await firstFrame(rig, `/games/${game}?preview=1`));
    const { largestMs, shift } = await home(rig);
    paints.push(largestMs);
    shifts.push(shift);
  }
  const timed = { unit: 'ms', baseline: median(stock) };
  return [
    {
      name: 'Cold link to first frame',
      ...timed,
      value: median(link),
      limit: 0.85,
      note: `${game}; ${spread(link)}, baseline ${spread(stock)}`,
    },
    {
      name: 'Cold Home, largest paint',
      ...timed,
      value: median(paints),
      limit: 0.4,
      note: spread(paints),
    },
    { name: 'Cold Home, layout shift', unit: '', value: Math.max(...shifts), limit: 0.02 },
  ];
};
