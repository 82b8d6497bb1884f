import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { RECORDINGS } from '../../scripts/goldens';
import { download } from './support/export';
import { test } from './support/package';
import { expect } from './support/test';

const ID = 'just-for-the-test';
const TITLE = 'Just For The Test';
// Building the lab page has set NODE_ENV to production.
const env = { ...process.env, NODE_ENV: undefined, GAME: ID };
const GUIDES_COMMAND = `npx cross-env GAME=${ID} npx vitest run tests/contract`;
const FIRST_RELEASE = 'tests/fixtures/first-release';
const NOT_COPIED = ['.cache', '.git', 'bin', 'dist', 'node_modules'];

function copyCheckout(folder) {
  for (const name of readdirSync('.').filter((entry) => !NOT_COPIED.includes(entry))) {
    cpSync(name, path.join(folder, name), { recursive: true });
  }
  symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'), 'junction');
}

/** Calls `visit` with the address of a dev server on the folder. */
async function withDevServer(folder, visit) {
  const script = `
    const { createServer } = await import('vite');
    const server = await createServer({
      logLevel: 'silent',
      server: { host: '127.0.0.1', port: 0, fs: { allow: ['.', ${JSON.stringify(path.resolve('node_modules'))}] } },
    });
    console.log((await server.listen()).resolvedUrls.local[0]);`;
  const server = spawn(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    await visit(address);
  } finally {
    server.kill();
    await exited;
  }
}

// A file that is deleted under an open page fails to load once.
test.use({ viewport: { width: 420, height: 620 }, expectedErrors: /thumbnail\.svg|404/ });

test('a new game shows under a running dev server, and passes the checks @slow', async ({
  page,
  scratch,
}) => {
  test.slow();
  copyCheckout(scratch);
  const folder = path.join(scratch, 'scenes', ID);
  const run = (command) => execSync(command, { cwd: scratch, env, stdio: 'pipe' });
  const card = page.getByRole('article', { name: TITLE });

  await withDevServer(scratch, async (address) => {
    await page.goto(`${address}games?q=test`);
    await expect(page.getByRole('heading', { name: 'Game Library' })).toBeVisible();
    // Without the install step, which would act on the real node_modules through the link.
    run(`npm run --ignore-scripts new-game -- ${ID}`);
    await expect(card).toContainText('New');
    await expect(card.locator('img')).toHaveAttribute('src', new RegExp(`${ID}/thumbnail`));

    rmSync(path.join(folder, 'thumbnail.svg'));
    await expect(card.locator('img')).toHaveAttribute('src', /no-thumbnail/);
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/thumbnails.ts', ID], {
      cwd: scratch,
    });
    await expect(card.locator('img')).toHaveAttribute('src', new RegExp(`${ID}/thumbnail`));

    await page.goto(`${address}games/${ID}`);
    await expect(page.getByRole('application')).toHaveAttribute('data-state', 'menu');
    await expect(page.getByText('Not rated yet')).toBeVisible();

    await page.goto(`${address}tune/${ID}?tab=share`);
    await page.goto(
      (await download(page, 'Export game', path.join(scratch, '.cache/new.html'))).url,
    );
    await expect(page.getByRole('application')).toHaveAttribute('data-state', 'menu');
    await page.close();
  });

  const written = readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8'));
  expect(written.join('').split('\n').length).toBeLessThanOrEqual(300);
  run(`npx oxfmt --check scenes/${ID}`);
  run(`npx oxlint --deny-warnings scenes/${ID}`);
  run(GUIDES_COMMAND);
});

// That release's guide says to copy Snake and its probes, change the id, and record golden runs.
test('a game written against the first release passes the checks @slow', ({ scratch }) => {
  test.slow();
  copyCheckout(scratch);
  const at = (file) => path.join(scratch, file);
  const copyWithId = (from, to) =>
    writeFileSync(at(to), readFileSync(from, 'utf8').replace(/(id: '|"gameId":")snake/, `$1${ID}`));
  cpSync(`${FIRST_RELEASE}/snake`, at(`scenes/${ID}`), { recursive: true });
  cpSync(`${FIRST_RELEASE}/probes.ts`, at(`tests/games/${ID}/probes.ts`));
  copyWithId(`${FIRST_RELEASE}/snake/game.ts`, `scenes/${ID}/game.ts`);
  for (const ending of ['classic.v1.json', 'deluxe.v1.json']) {
    copyWithId(`${RECORDINGS}/snake.${ending}`, `${RECORDINGS}/${ID}.${ending}`);
  }
  const run = (command) => execSync(command, { cwd: scratch, env, encoding: 'utf8' });
  run(`npm run thumbnails -- ${ID}`);
  run(`npx oxlint --deny-warnings scenes/${ID}`);
  run('npx tsc');
  expect(run(GUIDES_COMMAND)).toContain('passed');
});
