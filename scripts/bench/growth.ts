import type { Page } from '@playwright/test';
import { median, type Row } from './report';
import type { Rig } from './rig';
import { traceFrames } from './script-time';

export const TRACED_FRAMES = 120;
/** What two traces of the same frames can differ by. */
const FLAT = 1.5;

export interface Holdings {
  readonly heapMb: number;
  readonly listeners: number;
  /** Live ones, in the document or not. */
  readonly canvases: number;
  readonly textures: number;
  readonly frameMs: number;
}

/** Times the next frames of the current run, then counts what a garbage collection leaves. */
export async function holdings(rig: Rig, page: Page): Promise<Holdings> {
  const frameMs = median(await traceFrames(rig, page, TRACED_FRAMES));
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: 'HTMLCanvasElement.prototype',
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
  });
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return {
    frameMs,
    heapMb: usedSize / 1e6,
    listeners: jsEventListeners,
    canvases: Number(/\d+/.exec(objects.description ?? '')?.[0]),
    textures: await page.evaluate(() => probe.graphics.textures),
  };
}

export function growthRows(title: string, before: Holdings, after: Holdings): Row[] {
  const grown = (name: string, key: keyof Holdings, unit = '', limit = 0): Row => ({
    name: `${title}: ${name} gained`,
    unit,
    limit,
    value: after[key] - before[key],
    note: `from ${Number(before[key].toFixed(1))}`,
  });
  return [
    grown('heap', 'heapMb', 'MB', 5),
    grown('listeners', 'listeners'),
    grown('canvases', 'canvases'),
    grown('textures', 'textures'),
    {
      name: `${title}: script per frame`,
      unit: 'ms',
      value: after.frameMs,
      baseline: before.frameMs,
      limit: FLAT,
      note: 'against itself, warmed up',
    },
  ];
}
