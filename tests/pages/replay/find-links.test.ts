import { describe, expect, test } from 'vitest';
import { replayFileText } from '#runs/replay/file.ts';
import { findLinks, MAX_CHARACTERS, MAX_LINKS } from '#pages/replay/table/find-links.ts';
import { readLinks, withLinks } from '#pages/replay/table/links-state.ts';
import { forge } from '../../runs/support';

const [A, B] = [forge({ score: 1 }), forge({ score: 2 })];
const link = (code) => `https://example.com/replay/#${code}`;
const wrapped = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n> ');
const codes = (text) => findLinks(text).map(({ code, problem }) => code ?? problem);

describe('the links in a chat', () => {
  test.each([
    ['on lines', `[09:01] Ada: ${link(A)}\n[09:02] Bo: beat that! ${link(B)} :)`],
    ['with nothing between', link(A) + link(B)],
    ['in brackets and stops', `(${link(A)}). <${link(B)}>,`],
    ['escaped by mail', [A, B].map((code) => encodeURIComponent(link(code))).join(' ')],
    ['as races', `/games/snake#race=${A} and /games/snake/%23race%3D${B}`],
    ['as bare codes', `${A}\n${B}`],
    ['as pasted files', replayFileText(A) + replayFileText(B)],
    ['among other things', `#v2.0 is out ${link(A)} /games/snake/#variant=${A} v1.2 ${link(B)}`],
  ])('are found %s', (_name, text) => expect(codes(text)).toEqual([A, B]));

  test('are found wherever mail wraps and quotes them', () => {
    for (let width = 20; width < 45; width++) {
      const text = `${wrapped(link(A), width)}\n\n${wrapped(`/games/snake/#race=${B}`, width)}`;
      expect(codes(text), `at ${width}`).toEqual([A, B]);
    }
  });

  test('are listed with their line if damaged, and spoil no other', () => {
    const edited = A.slice(0, 20) + (A[20] === 'x' ? 'y' : 'x') + A.slice(21);
    const text = `Ada: ${link(A.slice(0, 50))}\r\n\r\nBo: ${link(edited)}\rCy: ${link('')}\n${link(B)}`;
    expect(findLinks(text)).toEqual([
      { source: 'Line 1: Ada:', problem: 'This replay was cut short' },
      { source: 'Line 3: Bo:', problem: 'This replay was edited' },
      { source: 'Line 4: Cy:', problem: 'This replay was cut short' },
      { source: 'Line 5', code: B },
    ]);
  });

  test('are refused past either limit', async () => {
    const many = findLinks(`${link(A)}\n`.repeat(MAX_LINKS + 1));
    expect(() => withLinks([], many)).toThrow('500 links at most');
    expect(withLinks([], many.slice(1))).toHaveLength(1);
    await expect(readLinks(' '.repeat(MAX_CHARACTERS + 1))).rejects.toThrow('6 MB');
  });
});
