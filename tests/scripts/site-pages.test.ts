import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pageHtml } from '../../scripts/site/page-html';
import { forStaticPage } from '../../scripts/site/prerender';
import { sitePages } from '../../scripts/site/routes';
import { readSiteUrl } from '../../scripts/site/site-url';
import { sitemap } from '../../scripts/site/sitemap';
import { GAMES } from '#lib/games.ts';
import { LAZY_PAGES } from '#app/pages.ts';

function render(changes, siteUrl) {
  const page = sitePages([{ ...GAMES[0], id: 'a', ...changes }]).find(
    ({ route }) => route === 'games/a',
  );
  const html = pageHtml(readFileSync('index.html', 'utf8'), page, {
    files: [],
    earlyScript: 'early.js',
    siteUrl: readSiteUrl(siteUrl),
  });
  const { head } = new DOMParser().parseFromString(html, 'text/html');
  return (selector, attribute) => {
    const element = head.querySelector(selector);
    return attribute ? element?.getAttribute(attribute) : element?.textContent;
  };
}

test('every route of the app has a page', () => {
  const routes = ['/', ...Object.keys(LAZY_PAGES)].flatMap((route) =>
    GAMES.map(({ id }) => route.slice(1).replace(/:\w+/, id)),
  );
  expect(routes).toContain('games/snake');
  expect(sitePages(GAMES).map(({ route }) => route)).toEqual(expect.arrayContaining(routes));
});

test("a game's title and description stay text", () => {
  const text = `Tom & "Jerry" </title> $& $'`;
  const read = render({ title: text, description: text });
  expect(read('title')).toBe(`${text} · GameBAR`);
  expect(read('[name=description]', 'content')).toBe(text);
  expect(read('[property="og:description"]', 'content')).toBe(text);
});

test('SITE_URL makes the preview absolute and fixes the root', () => {
  const read = render({}, 'https://example.com/arcade');
  expect(read('[property="og:image"]', 'content')).toBe(
    'https://example.com/arcade/previews/games/a.png',
  );
  expect(read('[rel=canonical]', 'href')).toBe('https://example.com/arcade/games/a/');
  expect(render({})('[rel=canonical]')).toBeUndefined();
  expect(read('base', 'href')).toBe('/arcade/');
  expect(read('script', 'src')).toBe('./early.js');
  expect(render({})('script', 'src')).toBe('site-root.js');
});

test.each(['example.com', '/arcade/', 'ftp://example.com/', 'https://example.com/?a=1'])(
  'SITE_URL=%s is refused',
  (text) => expect(() => readSiteUrl(text)).toThrow(`not "${text}"`),
);

test('the sitemap lists the pages that are for search engines', () => {
  const xml = sitemap(sitePages(GAMES), readSiteUrl('https://example.com/a&b'));
  const places = new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('url > loc');
  const routes = [...places].map(({ textContent }) =>
    textContent.replace('https://example.com/a&b', ''),
  );
  expect(routes).toEqual(
    expect.arrayContaining(['/', '/games/', ...GAMES.map(({ id }) => `/games/${id}/`)]),
  );
  expect(routes.filter((route) => /auth|profile|tune|replay/.test(route))).toEqual([]);
});

test.each(['<p style="color:red">', '<script>', '<style>'])(
  'markup with %s fails the build',
  (tag) => {
    expect(() => forStaticPage(`<main>${tag}</main>`)).toThrow(`would block ${tag}`);
  },
);
