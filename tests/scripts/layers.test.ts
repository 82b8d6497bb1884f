import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const REFUSED = [
  ['lib/a.ts', '../ui/Button'],
  ['lib/b.ts', '#ui/Button.tsx'],
  ['variants/a.ts', '#account/user.ts'],
  ['pages/home/b.ts', '#pages/play/PlayPage.tsx'],
  ['ui/a.ts', '../device/storage'],
  ['runs/replay/a.ts', '../../catalogue/Thumbnail'],
  ['account/a.ts', '../game/use-game'],
  ['game/a.ts', '../pages/play/PlayPage'],
  ['pages/home/a.ts', '../library/LibraryPage'],
  ['pages/play/run/a.ts', '../../studio/StudioPage'],
  ['pages/play/b.ts', '../../app/pages'],
  ['player/a.ts', '#account/user.ts'],
  ['player/b.ts', 'react-router-dom'],
  ['game/b.ts', '#player/mount-player.tsx'],
];
const ALLOWED = [
  ['player/c.ts', '#game/use-game.ts'],
  ['runs/b.ts', '../device/storage'],
  ['pages/play/run/b.ts', '../account/PlaySlots'],
  ['pages/play/run/c.ts', '#account/user.ts'],
  ['app/a.ts', '../pages/home/HomePage'],
];

const TINTED =
  'export const tint = (image: Phaser.GameObjects.Image): unknown => image.setTint(0);';
const INEXACT =
  `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p
  log2 pow random sin sinh tan tanh`.split(/\s+/);
const REFUSED_IN_GAMES = {
  'view.ts': TINTED,
  'sky.ts': TINTED,
  'parts/sky.ts': TINTED,
  ...Object.fromEntries(INEXACT.map((name) => [`${name}.ts`, `export default Math.${name};`])),
};
const ALLOWED_IN_GAMES = {
  'rules.ts': 'export default Math.floor(Math.sqrt(Math.PI));',
  'art.ts': 'export default Math.sin(1);',
};

test('lint refuses an import from the same layer or a higher one, a tint, inexact maths, and nothing else', () => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'gamebar-layers-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync('.oxlintrc.json', path.join(cwd, '.oxlintrc.json'));
  for (const [file, from] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(path.dirname(path.join(cwd, 'src', file)), { recursive: true });
    writeFileSync(path.join(cwd, 'src', file), `export { thing } from '${from}';\n`);
  }
  mkdirSync(path.join(cwd, 'scenes/comet/parts'), { recursive: true });
  for (const [file, text] of Object.entries({ ...REFUSED_IN_GAMES, ...ALLOWED_IN_GAMES })) {
    writeFileSync(path.join(cwd, 'scenes/comet', file), text);
  }
  const oxlint = path.resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], {
    cwd,
    encoding: 'utf8',
  });
  const found = JSON.parse(stdout).diagnostics.map(
    ({ filename, code }) => `${filename.replaceAll('\\', '/')} ${code}`,
  );
  expect(found.toSorted()).toEqual(
    [
      ...Object.keys(REFUSED_IN_GAMES).map(
        (file) => `scenes/comet/${file} eslint(no-restricted-properties)`,
      ),
      ...REFUSED.map(([file]) => `src/${file} eslint(no-restricted-imports)`),
    ].toSorted(),
  );
});
