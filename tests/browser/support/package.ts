import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { playSnake } from './account';
import { openScreen } from './screen';
import { test as base, expect } from './test';

export const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

export const test = base.extend({
  /** An empty folder outside the checkout. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  scratch: async ({}, run) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'gamebar-'));
    await run(folder);
    rmSync(folder, { recursive: true });
  },
  // The installed command picks its own port.
  baseURL: 'http://127.0.0.1',
});

/** Packs a folder, and gives the tarball's path. */
export function pack(folder) {
  const [{ filename }] = JSON.parse(shell('npm pack --json', folder));
  return path.join(folder, filename);
}

/** Installs the package into a new project, starts its command and plays a game on it. */
export async function expectPlayableInstall(page, scratch, source) {
  const project = path.join(scratch, 'project');
  mkdirSync(project);
  writeFileSync(path.join(project, 'package.json'), '{}');
  shell(`npm install --no-audit --no-fund "${source}"`, project);
  const visible = (folder) =>
    readdirSync(path.join(project, folder)).filter((name) => !name.startsWith('.'));
  expect(visible('node_modules')).toEqual(['gamebar']);
  expect(visible('node_modules/gamebar').filter((name) => name !== 'README.md')).toEqual([
    'LICENSE',
    'bin',
    'dist',
    'package.json',
  ]);
  expect(shell('npm exec --offline --no -- gamebar --help', project)).toContain('--port');

  const command = spawn(process.execPath, ['node_modules/gamebar/bin/gamebar.js', '--port', '0'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(command, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(command.stdout), 'line'), exited]);
    expect(line).toMatch(/^GameBAR is open at http:/);
    await playSnake(await openScreen(page, `${line.split(' ').at(-1)}games/snake`));
    await page.close();
  } finally {
    command.kill();
    await exited;
  }
}
