import type { Page } from '@playwright/test';
import type { Rig } from './rig';

const MARK = 'bench-frame';
/** Every way into script, so that React, timers, input and garbage collection all count. */
const SCRIPT = /^(FireAnimationFrame|FunctionCall|TimerFire|EventDispatch|RunMicrotasks|M..orGC)$/;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: when, how long, and how long on the processor. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { data?: { message?: string } };
}

/** The processor time spent in script on the marked thread, in ms, for each marked frame. */
function scriptPerFrame(events: readonly TraceEvent[]): number[] {
  const marks = events.filter(({ args }) => args?.data?.message === MARK);
  const script = events
    .filter(
      ({ name, pid, tid }) => SCRIPT.test(name) && pid === marks[0]?.pid && tid === marks[0].tid,
    )
    .toSorted((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: number[] = [];
  let coveredTo = 0;
  for (const { ts, dur = 0, tdur = dur } of script) {
    if (ts < coveredTo) continue;
    coveredTo = ts + dur;
    if (marks.some((mark) => mark.ts >= ts && mark.ts <= coveredTo)) frames.push(0);
    if (frames.length > 0) frames.push((frames.pop() ?? 0) + tdur / 1000);
  }
  // The last frame would include the benchmark's own call.
  return frames.slice(0, -1);
}

/** Plays on for that many frames under Chromium's tracer. */
export async function traceFrames({ browser }: Rig, page: Page, frames: number): Promise<number[]> {
  await browser.startTracing(page, { categories: ['-*', 'devtools.timeline', 'v8.execute'] });
  await page.evaluate(([count, mark]) => probe.play(count, mark), [frames + 1, MARK] as const);
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const times = scriptPerFrame(trace.traceEvents);
  if (times.length !== frames)
    throw new Error(`The trace has ${times.length} of ${frames} frames.`);
  return times;
}
