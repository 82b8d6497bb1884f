import { readFileSync } from 'node:fs';
import { variantFragment } from '#variants/link.ts';
import { test as hostedTest } from './support/hosts';
import { openScreen } from './support/screen';
import { expect, test } from './support/test';

const REPLAY = readFileSync('tests/fixtures/replay-format/v1-link.txt', 'utf8')
  .trim()
  .split('#')[1];

function escapedVariant(game, mode, name) {
  const variant = { format: 'gamebar-variant', version: 1, game, mode, name, values: {} };
  return variantFragment({ rulesVersion: 1 }, variant).replace('#variant=', '%23variant%3D');
}

async function openEscapedLinks({ page }) {
  for (const [address, name] of [
    [`games/hangman/?preview=1${escapedVariant('hangman', 'classic', 'Week 3')}`, 'Week 3'],
    [`games/snake/?mode=deluxe${escapedVariant('snake', 'deluxe', 'Maze')}`, 'Maze'],
    [`games/snake/${escapedVariant('snake', 'classic', 'Lawn')}`, 'Lawn'],
    [`replay/%23${REPLAY}`, 'Zoë'],
  ]) {
    await page.goto(address);
    await expect(page.getByText(name).first()).toBeVisible();
    expect(new URL(page.url()).hash).toMatch(/^#(variant=)?v1\./);
  }
}

test('links that a mail app has escaped open on our server @slow', openEscapedLinks);

hostedTest.describe('on a host that drops the query of a folder, as S3 does', () => {
  hostedTest.use({
    hostStyle: { folders: 'redirect-without-query' },
    permissions: ['clipboard-read', 'clipboard-write'],
    // Its 404.html first looks for the site at the host's root.
    expectedErrors: /404|MIME type|^Requested http:\/\/127\.0\.0\.1:/,
  });

  hostedTest(
    'a shared seed and mode arrive, and outlast a reload @slow',
    async ({ page, host }) => {
      await page.goto('games/snake?seed=lost');
      await expect(page).toHaveURL(`${host.url}games/snake`);

      const screen = await openScreen(page, 'games/snake/?mode=deluxe&seed=kept');
      await screen.press('Share');
      const copied = () => page.evaluate(() => navigator.clipboard.readText());
      await expect.poll(copied).toContain('seed=kept');
      await page.goto(await copied());
      await screen.ready();
      await page.reload();
      await screen.ready();
      expect((await screen.inspect()).recording.setup).toMatchObject({
        mode: 'deluxe',
        seed: 'kept',
      });
    },
  );

  hostedTest('links that a mail app has escaped open @slow', openEscapedLinks);
});
