import path from 'node:path';
import { runCommand } from '../../../server/command';
import { RELEASED_LEVELS } from '../../harness/released-levels';
import { needsOwnBuild, SITE_FOLDER } from './site-folder';

const folder = path.resolve(SITE_FOLDER);
if (needsOwnBuild) {
  const { build } = await import('vite');
  const output = { outDir: folder, emptyOutDir: true };
  await build({ logLevel: 'error', plugins: [RELEASED_LEVELS], build: output });
}
await runCommand(process.argv.slice(2), { folder, print: console.log });
