import { readFileSync } from 'node:fs';

/** The headers that docs/hosting.md tells publishers to send, for the site and for `embed/*`. */
export function documentedHeaders(folder = 'site') {
  const blocks = readFileSync('docs/hosting.md', 'utf8').match(/^Content-Security-Policy: [^`]+/gm);
  const lines = blocks[folder === 'embed' ? 1 : 0].trim().split('\n');
  return Object.fromEntries(
    lines
      .map((line) => line.split(/: (.*)/, 2))
      .map(([name, value]) => [name.toLowerCase(), value]),
  );
}

export const documentedPolicy = () => documentedHeaders()['content-security-policy'];
