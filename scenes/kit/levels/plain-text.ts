/** Far more than any word, clue or name may have. Normalising a megabyte of accents takes minutes. */
const MAX_READ_LENGTH = 1000;

/** One line, without control characters or those that hide or reorder the text around them. */
export function plainText(text: string): string {
  return text
    .slice(0, MAX_READ_LENGTH)
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}
