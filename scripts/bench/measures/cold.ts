import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { SITE_FOLDER } from '../../serve-with-lab';
import type { Paint } from '../probe/timings';
import { median, spread, type Measure, type Row } from '../report';
import { BASELINE_GAME, openGame, type Rig } from '../rig';

/** A first visit, so the service worker may install, as it would for a player. */
const FIRST_VISIT = { slowNetwork: true, serviceWorkers: 'allow' } as const;
/** Long enough for a late picture to take the largest paint, or to shift the layout. */
const WATCH_FRAMES = 60;

/** The game whose page names the most bytes. A Coming Soon page names no engine. */
function heaviestGame(games: readonly string[]): string | undefined {
  const read = (file: string): Buffer => readFileSync(`${SITE_FOLDER}/${file}`);
  const weight = (id: string): number =>
    (String(read(`games/${id}/index.html`)).match(/assets\/[\w.-]+/g) ?? [])
      .map((file) => gzipSync(read(file)).length)
      .reduce((sum, bytes) => sum + bytes, 0);
  return games.map((id) => ({ id, bytes: weight(id) })).sort((a, b) => b.bytes - a.bytes)[0]?.id;
}

const paintOf = (page: Page): Promise<Paint> =>
  page.evaluate((frames) => probe.wait(frames).then(probe.paint), WATCH_FRAMES);

const stockLink = (rig: Rig, slowNetwork = true): Promise<number> =>
  rig.visit({ ...FIRST_VISIT, slowNetwork }, (page) => openGame(page, BASELINE_GAME));

const gameLink = (
  rig: Rig,
  url: string,
  slowNetwork = true,
): Promise<Paint & { playableMs: number }> =>
  rig.visit({ ...FIRST_VISIT, slowNetwork }, async (page) => ({
    playableMs: await openGame(page, url),
    ...(await paintOf(page)),
  }));

const home = (rig: Rig, slowNetwork = true): Promise<Paint> =>
  rig.visit({ ...FIRST_VISIT, slowNetwork }, async (page) => {
    await page.goto('/');
    return paintOf(page);
  });

export const cold: Measure = async (rig, { runs, games }) => {
  const game = heaviestGame(games);
  const released = await rig.lab.evaluate<string[]>('lab.released()');
  const url = `/games/${game}${released.includes(game ?? '') ? '' : '?preview=1'}`;
  const embed = `/embed/${game}/`;
  // The server compresses each file when it is first asked for.
  await Promise.all([
    stockLink(rig, false),
    gameLink(rig, url, false),
    gameLink(rig, embed, false),
    home(rig, false),
  ]);

  const stock: number[] = [];
  const links: Awaited<ReturnType<typeof gameLink>>[] = [];
  const embeds: number[] = [];
  const homes: Paint[] = [];
  for (let run = 0; run < runs; run++) {
    stock.push(await stockLink(rig));
    links.push(await gameLink(rig, url));
    embeds.push((await gameLink(rig, embed)).playableMs);
    homes.push(await home(rig));
  }
  const timed = (name: string, times: number[], limit: number): Row => ({
    name,
    unit: 'ms',
    value: median(times),
    baseline: median(stock),
    limit,
    note: `${spread(times)}, baseline ${spread(stock)}`,
  });
  const shifted = (name: string, paints: Paint[]): Row => ({
    name,
    unit: '',
    value: Math.max(...paints.map(({ shift }) => shift)),
    limit: 0.02,
  });
  return [
    timed(
      `Cold link (${game}), first paint`,
      links.map(({ firstMs }) => firstMs),
      0.27,
    ),
    timed(
      `Cold link (${game}), playable`,
      links.map(({ playableMs }) => playableMs),
      0.78,
    ),
    shifted(`Cold link (${game}), layout shift`, links),
    timed(`Cold embed (${game}), playable`, embeds, 0.68),
    timed(
      'Cold Home, largest paint',
      homes.map(({ largestMs }) => largestMs),
      0.3,
    ),
    shifted('Cold Home, layout shift', homes),
  ];
};
