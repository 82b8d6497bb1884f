// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.gamebar-lock-hash';

// Each of the ranges in package.json is ^major.minor.0 or >=major.minor.0.
const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const ranges = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(
  ([, sign, first, second]) => ({
    major: Number(first),
    minor: Number(second),
    isOpen: sign === '>=',
  }),
);
const [major, minor] = process.versions.node.split('.').map(Number);
const allows = (range) =>
  major === range.major ? minor >= range.minor : range.isOpen && major > range.major;
if (!ranges.some(allows)) {
  const names = ranges.map((range) =>
    range.isOpen
      ? `${range.major}.${range.minor} or later`
      : `${range.major} (from ${range.major}.${range.minor})`,
  );
  console.error(
    `This is Node ${process.versions.node}, but GameBAR needs one of: ${names.join(', ')}.`,
  );
  process.exit(1);
}

// npm also runs `prepare` at the end of an install of its own, which must not start another.
if (process.argv.includes('--if-missing') && existsSync('node_modules/vite')) process.exit(0);

// npm chooses native packages by the Node version and the system, so another of either reinstalls.
const lockHash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
const wanted = [lockHash, process.versions.node, process.platform, process.arch].join(' ');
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
