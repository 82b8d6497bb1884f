const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/g;
/** A comment is matched so that a tag inside it is passed over. */
const ROOT_OR_COMMENT = /<!--[^]*?(?:-->|$)|<svg(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*/g;
const PIXELS_IN = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  mm: 96 / 25.4,
  cm: 96 / 2.54,
  in: 96,
  em: 16,
};
/** What a browser gives an image that states no size. */
const USUAL = { width: 300, height: 150 };

function pixelsIn(length = ''): number | undefined {
  const [, amount, unit] = /^\s*([\d.]+)([a-z]*)\s*$/.exec(length) ?? [];
  return Number(amount) * PIXELS_IN[unit as keyof typeof PIXELS_IN] || undefined;
}

function rootOf(text: string): RegExpExecArray | RegExpMatchArray | undefined {
  for (const found of text.matchAll(ROOT_OR_COMMENT)) if (found[0].startsWith('<svg')) return found;
  return undefined;
}

/**
 * An SVG file that is `side` pixels along its longer side: browsers disagree on the size of one
 * that states none. It stays text, because parsing it here would let the page's policy see it.
 */
export function sizedSvg(file: string, side: number): string {
  // The declaration names the encoding that the file had.
  const text = file.trimStart().replace(/^<\?xml[^>]*>/, '');
  const root = rootOf(text);
  if (!root) return text;
  const quoted = new Map([...root[0].matchAll(ATTRIBUTE)].map(([, name, value]) => [name, value]));
  const read = (name: string): string | undefined => quoted.get(name)?.slice(1, -1);
  const box = (read('viewBox') ?? '').trim().split(/[\s,]+/);
  const [x = 0, y = 0, ...stated] = box.map(Number);
  const hasBox = stated.length === 2 && stated.every((length) => length > 0);
  const [width = USUAL.width, height = USUAL.height] = hasBox
    ? stated
    : [pixelsIn(read('width')), pixelsIn(read('height'))];
  const scaled = (length: number): number => Math.ceil((length * side) / Math.max(width, height));

  const attributes = new Map([
    // Markup that was copied from a web page lacks these.
    ['xmlns', '"http://www.w3.org/2000/svg"'],
    ['xmlns:xlink', '"http://www.w3.org/1999/xlink"'],
    ...quoted,
    ['viewBox', `"${x} ${y} ${width} ${height}"`],
    ['width', `"${scaled(width)}"`],
    ['height', `"${scaled(height)}"`],
  ]);
  const tag = `<svg ${[...attributes].map((pair) => pair.join('=')).join(' ')}`;
  return text.slice(0, root.index) + tag + text.slice((root.index ?? 0) + root[0].length);
}
