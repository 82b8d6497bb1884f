// Checks that Firefox and WebKit play every golden run as Node does, and can run the portal
// and an exported game.
import { isDeepStrictEqual } from 'node:util';
import { LAB_PAGE, playGoldensInNode } from '../build-lab';
import { readGoldens } from '../goldens';
import { serveWithLab, SITE_FOLDER } from '../serve-with-lab';
import { NotInstalled, type Driver } from './driver';
import { exportTest } from './exported';
import { openFirefox } from './firefox';
import { smokeTest } from './smoke';
import { openWebKit } from './webkit';

const ENGINES = new Map([
  ['firefox', openFirefox],
  ['webkit', openWebKit],
]);
const SMOKE_RUN = 'snake, classic';

function report(passed: boolean, text: string): void {
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${text}`);
  if (!passed) process.exitCode = 1;
}

async function checkEngine(driver: Driver, origin: string): Promise<void> {
  const goldens = readGoldens();
  await driver.goto(origin + LAB_PAGE);
  for (const { name, recording } of goldens) {
    const json = await driver.evaluate(
      `lab.playLink(${JSON.stringify(recording)}).then(JSON.stringify)`,
    );
    const same = isDeepStrictEqual(JSON.parse(String(json)), inNode[name]);
    report(same, `${driver.version}: ${name}${same ? '' : ` reached ${String(json)}`}`);
  }
  const shown = goldens.find(({ name }) => name === SMOKE_RUN);
  if (!shown) throw new Error(`There is no golden run of ${SMOKE_RUN}.`);
  await smokeTest(driver, origin, shown);
  report(true, `${driver.version}: the portal is hydrated, and draws a game`);
  await exportTest(driver, SITE_FOLDER);
  report(true, `${driver.version}: an exported game plays from disk, and in a sandboxed frame`);
}

const asked = process.argv.slice(2);
if (asked.some((name) => !ENGINES.has(name))) {
  console.error(`Usage: npm run test:engines -- [${[...ENGINES.keys()].join('] [')}]`);
  process.exit(2);
}
// Exiting in the ordinary way is what takes the browsers down.
process.on('SIGINT', () => process.exit(130));

const { origin, close } = await serveWithLab();
const inNode = playGoldensInNode();
for (const [name, open] of ENGINES) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  let driver: Driver | undefined;
  try {
    driver = await open();
    await checkEngine(driver, origin);
  } catch (error) {
    const missing = error instanceof NotInstalled;
    report(false, missing ? `${name} is missing. ${error.message}` : `${name}: ${String(error)}`);
  } finally {
    await driver?.close();
  }
}
close();
