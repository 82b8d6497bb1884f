import { encodeReplay } from '#runs/replay/codec.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { botRun } from '../bot-runs';
import { figure, type Measure } from '../report';

const LINKS = 200;
const BUDGET_MS = 10_000;
const TEN_MINUTES = 600 * TICKS_PER_SECOND;
/** Their ticks cost the most to play. */
const GAMES = ['pacman', 'space-invaders', 'brick-breaker', 'snake'];

/** From a press on a pasted chat to its tables. */
export const manyLinks: Measure = async (rig) => {
  const lines: string[] = [];
  let ticks = 0;
  for (let index = 0; lines.length < LINKS; index++) {
    const choices = { mode: 'deluxe', skill: 'regular', seed: `s${index}`, ticks: TEN_MINUTES };
    const { recording, result } = await botRun(rig, GAMES[index % GAMES.length] ?? '', choices);
    if (!result) continue;
    ticks += recording.ticks;
    lines.push(`Player ${index}: /replay/#${encodeReplay({ recording, score: result.score })}`);
  }
  return rig.visit({}, async (page) => {
    await page.goto('/replay');
    await page.getByLabel('Paste a replay link').evaluate((field, text) => {
      Reflect.set(HTMLTextAreaElement.prototype, 'value', text, field);
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }, lines.join('\n'));
    const start = performance.now();
    await page.getByRole('button', { name: 'Rank them' }).click();
    await page.getByText(`Verified by playback: ${LINKS}.`).waitFor({ timeout: 120_000 });
    const value = performance.now() - start;
    const note = `${figure(ticks / TICKS_PER_SECOND / 60)} minutes of play`;
    return [{ name: `A table of ${LINKS} links`, value, unit: 'ms', limit: BUDGET_MS, note }];
  });
};
