// Fails if the site's code uses a browser API that one of the oldest supported browsers lacks.
// The language itself is held back by `lib` in tsconfig.json, and its syntax by the build's target.
import { findTooNew } from './too-new-apis';

const found = findTooNew('tsconfig.json', /^(src|scenes)\//);
for (const line of found) console.error(line);
if (found.length > 0) {
  console.error(
    'Use something older, or test for it first and list it in scripts/too-new-apis.ts.',
  );
  process.exitCode = 1;
}
