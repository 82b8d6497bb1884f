import type { Page } from '@playwright/test';
import type { Recording, RunSetup } from '#kit/contract/run.ts';
import { Random } from '#kit/run/random.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { encodeReplay } from '#runs/replay/codec.ts';
import { botRun } from '../bot-runs';
import { figure, median, type Measure, type Row } from '../report';
import { openGame, SMALL } from '../rig';

const BUDGET_MS = 4;
/** The last leaves room, under the limit of two hours, for the play that is timed. */
const MINUTES = [1, 30, 118];
const ROUNDS = 9;
const ROUND_TICKS = 290;

/** A drag that never rests. The ball is not launched, so the run does not end. */
function longDrag(setup: RunSetup, minutes: number): Recording {
  const ticks = minutes * 60 * TICKS_PER_SECOND;
  const random = new Random('drag');
  const input = Array.from(
    { length: ticks },
    (_, tick) =>
      [tick, 'x', Math.round(250 + 200 * Math.sin(tick / 20) + random.between(-2, 2))] as const,
  );
  return { setup, ticks, log: { input, tuning: [] } };
}

/** Drags on for almost the time between two autosaves, then times the save of a closing page. */
function timeSave(page: Page, untilTick: number): Promise<number> {
  return page.evaluate(async (goal) => {
    const area = document.querySelector('[role=application]');
    const {
      x = 0,
      y = 0,
      width = 0,
    } = area?.querySelector('canvas')?.getBoundingClientRect() ?? {};
    await probe.skipTo(goal, 1, (tick) => {
      const clientX = x + width * (0.5 + 0.4 * Math.sin(tick / 20));
      const move = { bubbles: true, pointerType: 'mouse', clientX, clientY: y + 50 };
      area?.dispatchEvent(new PointerEvent('pointermove', move));
    });
    probe.thaw();
    const start = performance.now();
    dispatchEvent(new Event('pagehide'));
    return performance.now() - start;
  }, untilTick);
}

/** From the input event until React has written the page. */
function timeKeystroke(page: Page): Promise<number> {
  return page.getByLabel('Your name').evaluate(async (field: HTMLInputElement) => {
    Reflect.set(HTMLInputElement.prototype, 'value', `${field.value}a`, field);
    const start = performance.now();
    field.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    return performance.now() - start;
  });
}

function row(name: string, times: number[]): Row {
  const note = `worst of ${times.length}: ${figure(Math.max(...times))} ms`;
  return { name, value: median(times), unit: 'ms', limit: BUDGET_MS, note };
}

export const saving: Measure = async (rig) => {
  const { setup } = (await botRun(rig, 'brick-breaker', { ticks: 1 })).recording;
  const rows: Row[] = [];
  for (const minutes of MINUTES) {
    const recording = longDrag(setup, minutes);
    const { ticks } = recording;
    const replay = encodeReplay({ recording, score: 0 });
    const save = JSON.stringify({
      version: 1,
      id: 'long',
      kind: 'ordinary',
      ticks,
      score: 0,
      replay,
    });
    await rig.visit({ viewport: SMALL }, async (page) => {
      await page.addInitScript(
        (text) => localStorage.setItem('gamebar_run:brick-breaker/classic ', text),
        save,
      );
      await openGame(page, '/games/brick-breaker');
      await page.getByRole('button', { name: 'Continue' }).click();
      await page.getByRole('button', { name: 'Resume' }).click();
      const saves: number[] = [];
      while (saves.length < ROUNDS)
        saves.push(await timeSave(page, (saves.length + 1) * ROUND_TICKS));
      const stored = await page.evaluate(() => Object.values<string>(localStorage).join());
      if (!stored.includes('"version":3')) throw new Error('The run was not saved.');

      await page.keyboard.press('Space');
      for (
        let tick = (ROUNDS + 1) * ROUND_TICKS;
        await page.evaluate(() => probe.state() === 'playing');
        tick += 60
      ) {
        await page.evaluate((goal) => probe.skipTo(goal), tick);
      }
      await page.evaluate(() => probe.thaw());
      const name = page.getByLabel('Your name');
      // The dialog ignores its first moments.
      while (!(await name.isVisible())) await page.getByTitle('Challenge a Friend').click();
      const keys: number[] = [];
      while (keys.length < ROUNDS) keys.push(await timeKeystroke(page));
      rows.push(row(`Autosave after ${minutes} min of dragging`, saves));
      rows.push(row(`Keystroke in "Your name" after ${minutes} min`, keys));
    });
  }
  return rows;
};
