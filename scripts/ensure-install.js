// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.gamebar-lock-hash';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`GameBAR needs Node 20.19 or later, but this is Node ${process.versions.node}.`);
  process.exit(1);
}

// npm also runs `prepare` at the end of an install of its own, which must not start another.
if (process.argv.includes('--if-missing') && existsSync('node_modules/vite')) process.exit(0);

const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  console.log('Installing dependencies…');
  // The last two flags undo those of an npm command that this runs inside.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-global --no-dry-run', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}
