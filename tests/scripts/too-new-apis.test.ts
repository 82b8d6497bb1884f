// @vitest-environment node
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findTooNew } from '../../scripts/too-new-apis';

test('finds the browser APIs that are too new, and no namesake of theirs', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'gamebar-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = { lib: ['ES2023', 'DOM'], types: [] };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));
  writeFileSync(
    `${folder}/code.ts`,
    `new Set().size + new Blob().size;
    new URLSearchParams().size;
    URL.canParse('/');
    const { size } = new URLSearchParams();
    const unused = (event: TouchEvent) => structuredClone(event);`,
  );
  expect(findTooNew(`${folder}/tsconfig.json`, /^code/)).toEqual([
    expect.stringMatching(/^code.ts:2: URLSearchParams\/size is missing from .*safari 16.4/),
    expect.stringMatching(/^code.ts:3: URL\/canParse/),
    expect.stringMatching(/^code.ts:4: URLSearchParams\/size/),
  ]);
});
