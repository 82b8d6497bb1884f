import type { Kind } from '../aged-account';
import { LAB_PAGE } from '../../build-lab';
import { worstOf, type Measure, type Row } from '../report';
import { buildScript } from '../rig';

const BUDGET_MS = 8;
const KINDS: readonly Kind[] = ['ordinary', 'daily', 'variant', 'link', 'seed'];
const AGES = [
  { name: 'on a new account', days: 0, runsADay: 0 },
  { name: 'after two years of ten a day', days: 730, runsADay: 10 },
  { name: 'after twenty years of three a day', days: 7305, runsADay: 3 },
];

export const finish: Measure = async (rig, { runs }) => {
  const script = await buildScript('aged-account.ts');
  const rows: Row[] = [];
  for (const { name, ...age } of AGES) {
    await rig.visit({}, async (page) => {
      await page.addInitScript(script);
      await page.goto(LAB_PAGE);
      const size = await page.evaluate(
        ({ days, runsADay }) => agedAccount.age(days, runsADay),
        age,
      );
      // A new page, whose code is not warm from thousands of finishes.
      await page.reload();
      await page.evaluate(() => agedAccount.open());
      const cases = new Map<Kind, number[]>(KINDS.map((kind) => [kind, []]));
      for (let round = 0; round < runs; round++) {
        for (const [kind, times] of cases) {
          times.push(await page.evaluate((each) => agedAccount.timeFinish(each), kind));
        }
      }
      const { value, note } = worstOf(cases);
      const stored = `${note}; ${Math.round(size / 1000)} kB stored`;
      rows.push({ name: `A finish ${name}`, value, unit: 'ms', limit: BUDGET_MS, note: stored });
    });
  }
  return rows;
};
