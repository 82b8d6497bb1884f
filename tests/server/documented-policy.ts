import { readFileSync } from 'node:fs';

/** The Content-Security-Policy that docs/hosting.md tells publishers to send. */
export function documentedPolicy() {
  return /^Content-Security-Policy: (.+)$/m.exec(readFileSync('docs/hosting.md', 'utf8'))[1];
}
