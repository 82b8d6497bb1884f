function wordsOf(text: string): string {
  const words = text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? []).join('-');
}

/** What an address is matched by, and scores are stored under: "Crème Brûlée!" is "creme-brulee". */
export function slugOf(text: string): string {
  return wordsOf(text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, ''));
}

/** Windows keeps these names for devices, with any extension. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/**
 * The name for a new file. Only Latin letters lose their accents: in "Київ" the marks make other
 * letters. Addresses are matched by `slugOf`, so either spelling finds the file.
 */
export function fileSlugOf(text: string): string {
  const plain = text.normalize('NFKD').replace(/(?<=\p{Script=Latin})[\u0300-\u036f]+|['’]/gu, '');
  const slug = wordsOf(plain);
  return DEVICE_NAME.test(slug) ? `${slug}-variant` : slug;
}

/** Of a variant's file, `<slug>.json` or `<slug>.<mode>.json`. */
export function slugOfFile(name: string): string {
  return slugOf(name.replace(/(\.(classic|deluxe))?\.json$/, ''));
}
