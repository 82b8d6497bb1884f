import { readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { lastLibraryVisit } from '#catalogue/library-visit.ts';

afterEach(() => sessionStorage.clear());

it('reads the library as version 1 left it', () => {
  sessionStorage.setItem('gamebar_library', readFileSync('tests/fixtures/library-v1.json', 'utf8'));
  expect(lastLibraryVisit()).toMatchObject({
    search: '?category=arcade-action&sort=rating',
    scrollY: 640,
  });
});

it.each(['{', 'null', '{"version":2,"search":"","scrollY":0}'])('ignores %s', (text) => {
  sessionStorage.setItem('gamebar_library', text);
  expect(lastLibraryVisit()).toBeUndefined();
});
