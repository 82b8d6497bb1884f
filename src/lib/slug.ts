/** Text as part of an address or a file's name: "Crème Brûlée!" becomes "creme-brulee". */
export function slugOf(text: string): string {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  const words = plain
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? []).join('-');
}

/** Of a variant's file, `<slug>.json` or `<slug>.<mode>.json`. */
export function slugOfFile(name: string): string {
  return slugOf(name.replace(/(\.(classic|deluxe))?\.json$/, ''));
}
