// Each test installs every dependency and builds the last commit, so `npm test` leaves them out.
import { pathToFileURL } from 'node:url';
import { expectPlayableInstall, pack, shell, test } from '../browser/support/package';

function clone(scratch) {
  shell(`git clone --quiet . "${scratch}/clone"`);
  return `${scratch}/clone`;
}

test('npm pack in a fresh clone gives a playable portal', async ({ page, scratch }) => {
  await expectPlayableInstall(page, scratch, pack(clone(scratch)));
});

test('a git URL gives a playable portal', async ({ page, scratch }) => {
  await expectPlayableInstall(page, scratch, `git+${pathToFileURL(clone(scratch)).href}`);
});
