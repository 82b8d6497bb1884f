import { botRun } from '../bot-runs';
import { growthRows, holdings, type Holdings } from '../growth';
import type { Measure } from '../report';
import { openGame, SMALL } from '../rig';

const SWITCHES = 200;
const PLAYED_TICKS = 60;

export const switches: Measure = async (rig, { games }) => {
  const runs = await Promise.all(games.map((id) => botRun(rig, id)));
  return rig.visit({ viewport: SMALL }, async (page) => {
    /** By way of the library, without a page load. Each game is started and played a little. */
    async function enter(turn: number): Promise<void> {
      const { url = '', keys = [] } = runs[turn % runs.length] ?? {};
      await page.evaluate(
        async ([address, played, ticks]) => {
          probe.thaw();
          await probe.navigate('/games');
          await Promise.all([probe.ready('menu'), probe.navigate(address)]);
          await probe.begin(played);
          await probe.skipTo(ticks);
        },
        [url, keys.filter(([tick]) => tick < 4 * PLAYED_TICKS), PLAYED_TICKS] as const,
      );
    }
    async function after(count: number): Promise<Holdings> {
      for (let turn = count - 1; turn >= 0; turn--) await enter(turn);
      return holdings(rig, page);
    }
    await openGame(page, runs[0]?.url ?? '');
    await page.keyboard.press('Shift');
    // From the second round on, each run replaces a saved one and the page has a notice that says so.
    const warmedUp = await after(2 * runs.length);
    return growthRows(`${SWITCHES} switches`, warmedUp, await after(SWITCHES));
  });
};
