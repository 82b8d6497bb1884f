import { Random } from '#kit/run/random.ts';

/** The header of a PNG file, and then bytes that do not compress. */
export function photo(seed, { side = 128, bytes = 30_000 } = {}) {
  const random = new Random(String(seed));
  const file = Buffer.from(Array.from({ length: bytes }, () => Math.floor(random.next() * 256)));
  file.write('89504e470d0a1a0a0000000d49484452', 'hex');
  for (const at of [16, 20]) file.writeUInt32BE(side, at);
  return { kind: 'image', data: file.toString('base64') };
}

/** The worst case for a link: every pixel is any colour, or clear. */
export function noise(seed, side = 16) {
  const random = new Random(String(seed));
  const mark = () => '.0123456789abcdef'[Math.floor(random.next() * 17)];
  const row = () => Array.from({ length: side }, mark).join('');
  return { kind: 'drawing', rows: Array.from({ length: side }, row) };
}
