import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { expectPlayableInstall, pack, test } from './support/package';
import { SITE_FOLDER } from './support/site-folder';

test.use({ viewport: { width: 420, height: 620 } });

// `npm run test:package` does the same from a fresh clone, with the build that `prepare` runs.
test('the packed build installs alone and serves a playable portal @slow', async ({
  page,
  scratch,
}) => {
  const folder = `${scratch}/gamebar`;
  cpSync(SITE_FOLDER, `${folder}/dist`, { recursive: true });
  for (const name of ['LICENSE', '.gitignore', 'index.html']) {
    cpSync(name, `${folder}/${name}`, { recursive: true });
  }
  await build({ root: 'server', build: { outDir: `${folder}/bin` } });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(`${folder}/package.json`, JSON.stringify(manifest));
  await expectPlayableInstall(page, scratch, pack(folder));
});
