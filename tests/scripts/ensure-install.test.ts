// @vitest-environment node
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { subset } from 'semver';
import { afterAll, expect, test } from 'vitest';

const root = mkdtempSync(path.join(tmpdir(), 'gamebar-install-'));
afterAll(() => rmSync(root, { recursive: true }));
for (const file of ['package.json', 'package-lock.json']) cpSync(file, path.join(root, file));
mkdirSync(path.join(root, 'node_modules'));
// An npm that only says that it was called.
writeFileSync(path.join(root, 'npm'), '#!/bin/sh\necho npm ran', { mode: 0o755 });
writeFileSync(path.join(root, 'npm.cmd'), '@echo npm ran');

function runOn(version) {
  const pretend = `Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const args = [
    '--import',
    `data:text/javascript,${pretend}`,
    path.resolve('scripts/ensure-install.js'),
  ];
  return spawnSync(process.execPath, args, { cwd: root, env: { PATH: root }, encoding: 'utf8' });
}

test('every Node that we allow is allowed by every dependency', () => {
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const stricter = Object.entries(packages)
    .filter(([, locked]) => !subset(engines.node, locked.engines?.node ?? '*'))
    .map(([name, locked]) => `${name} needs ${locked.engines.node}`);
  expect(stricter).toEqual([]);
});

test.each(['18.20.0', '20.18.3', '21.7.3', '22.12.0', '23.11.0'])(
  'Node %s is refused',
  (version) => {
    expect(runOn(version)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: `This is Node ${version}, but GameBAR needs one of: 20 (from 20.19), 22 (from 22.13), 24.0 or later.\n`,
    });
  },
);

test('it installs once for each Node that it is switched to', () => {
  const versions = ['20.19.0', '20.19.0', '22.13.0', '25.1.0'];
  const installed = versions.map((version) => runOn(version).stdout.includes('npm ran'));
  expect(installed).toEqual([true, false, true, true]);
});
