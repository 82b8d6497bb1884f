import { figure, median, type Measure } from '../report';

const BUDGET_MS = 16;
const KEYS = 15;

const wordOf = (index: number): string =>
  String(index + 1000).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));

export const words: Measure = (rig) =>
  rig.visit({}, async (page) => {
    await page.goto('/tune/hangman?tab=levels');
    const box = page.getByLabel('Words', { exact: true });
    const list = Array.from({ length: 2000 }, (_, index) => wordOf(index)).join('\n');
    // In one event, as a paste is. Playwright's `fill` inserts a line at a time.
    await box.evaluate((field, text) => {
      field.focus();
      Reflect.set(HTMLTextAreaElement.prototype, 'value', text, field);
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }, list);
    await page.getByText('2,000 words to play.').waitFor();
    const times = await box.evaluate(async (field: HTMLTextAreaElement, count) => {
      const taken: number[] = [];
      while (taken.length < count) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        // Unlike a new value, this edits the text in place, as a key does.
        document.execCommand('insertText', false, 'a');
        await Promise.resolve();
        field.getBoundingClientRect();
        taken.push(performance.now() - start);
      }
      return taken;
    }, KEYS);
    if (!(await box.inputValue()).endsWith('a'.repeat(KEYS))) throw new Error('Keys were lost.');
    const note = `worst of ${KEYS}: ${figure(Math.max(...times))} ms`;
    return [
      { name: 'A key among 2,000 words', value: median(times), unit: 'ms', limit: BUDGET_MS, note },
    ];
  });
