// Saves one picture of several moments of a bot's run, for checking a game's art.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import type { Recording } from '#kit/contract/run.ts';
import { CHROMIUM_ARGS, ensureChromium } from './find-chromium';
import { ignoreSiteFile } from './site-file/read';

const USAGE = `npm run shots -- <game> [--mode deluxe] [--skill novice|regular|expert] [--seed TEXT]
  [--at 0,25%,60%,end] [--options JSON] [--tuning JSON] [--ghost] [--guides] [--size 520]`;

interface Lab {
  record(id: string, choices: object): Promise<{ recording: Recording }>;
  show(recording: Recording, tick: number, extras: object): Promise<void>;
}
declare const lab: Lab;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mode: { type: 'string', default: 'classic' },
    skill: { type: 'string', default: 'regular' },
    seed: { type: 'string', default: 'shots' },
    at: { type: 'string', default: '0,15%,40%,75%,end' },
    options: { type: 'string', default: '{}' },
    tuning: { type: 'string', default: '{}' },
    ghost: { type: 'boolean', default: false },
    guides: { type: 'boolean', default: false },
    size: { type: 'string', default: '520' },
  },
});
const [id] = positionals;
if (!id) throw new Error(`Name a game:\n${USAGE}`);

function tickAt(moment: string, ticks: number): number {
  if (moment === 'end') return ticks + 15;
  return moment.endsWith('%') ? Math.floor((ticks * parseFloat(moment)) / 100) : Number(moment);
}

ignoreSiteFile();
const server = await createServer({
  logLevel: 'error',
  server: { port: 0, host: '127.0.0.1', watch: null, ws: false },
  optimizeDeps: { noDiscovery: true, include: [] },
  cacheDir: '.cache/shots/vite',
});
await server.listen();
const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_ARGS });
try {
  const size = Number(values.size);
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(`${server.resolvedUrls?.local[0]}tests/lab/index.html`);
  const record = async (skill: string): Promise<Recording> => {
    const { mode, seed } = values;
    const choices = {
      mode,
      seed,
      skill,
      options: JSON.parse(values.options),
      tuning: JSON.parse(values.tuning),
    };
    return (await page.evaluate(([game, how]) => lab.record(game, how), [id, choices] as const))
      .recording;
  };
  const recording = await record(values.skill);
  const rival = values.ghost ? await record('expert') : undefined;
  const extras = { rival, settings: { showGuides: values.guides, showHitBoxes: values.guides } };

  const pictures = [`<img src="/scenes/${id}/thumbnail.svg" style="object-fit:contain">`];
  for (const moment of values.at.split(',')) {
    const shown = [recording, tickAt(moment, recording.ticks), extras] as const;
    await page.evaluate((given) => lab.show(...given), shown);
    pictures.push(
      `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`,
    );
  }
  await page.setViewportSize({ width: size * 3, height: size * Math.ceil(pictures.length / 3) });
  await page.setContent(
    `<style>body{margin:0;background:#15101f}img{float:left;width:${size}px;height:${size}px}</style>${pictures.join('')}`,
  );
  mkdirSync('.cache/shots', { recursive: true });
  const path = `.cache/shots/${id}.${values.mode}.png`;
  await page.screenshot({ path });
  console.log(`${path}: a run of ${recording.ticks} ticks`);
} finally {
  await browser.close();
  await server.close();
}
