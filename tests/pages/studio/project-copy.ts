import {
  cpSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { flappyText } from './support';

/** Parts of the project in a temporary folder, with the tests' own values for Flappy Bird. */
export function copyProject(parts) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gamebar-studio-')));
  for (const part of parts) cpSync(part, path.join(root, part), { recursive: true });
  symlinkSync(path.resolve('node_modules'), path.join(root, 'node_modules'), 'junction');
  const file = path.join(root, 'scenes/flappy-bird/tuning.json');
  writeFileSync(file, flappyText);
  return {
    root,
    read: () => readFileSync(file, 'utf8'),
    write: (text) => writeFileSync(file, text),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}
