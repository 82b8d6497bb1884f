// An alphabet is its letters in lower case and in order. A list carries them, not a language's name,
// so that its link plays the same in every release.

export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';
export const MAX_LETTERS = 50;

/** What else a letter is written as, where Unicode sees no accent. */
const OTHER_FORM: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  ş: 'ș',
  ș: 'ş',
  ţ: 'ț',
};

export function isAlphabet(value: unknown): value is string {
  if (typeof value !== 'string' || value.length < 2 || value.length > MAX_LETTERS) return false;
  const keys = new Set(Array.from(value, (letter) => capital(letter, value)));
  return /^\p{Ll}+$/u.test(value) && keys.size === value.length;
}

/** An alphabet with a dotless ı pairs it with I, and i with İ. */
export function lowerCase(text: string, alphabet: string): string {
  const dotless = alphabet.includes('ı') ? text.replaceAll('I', 'ı') : text;
  return dotless.replaceAll('İ', 'i').toLowerCase();
}

/** Always one character, so ß stays as it is. */
export function capital(letter: string, alphabet: string): string {
  const upper = letter === 'i' && alphabet.includes('ı') ? 'İ' : letter.toUpperCase();
  return upper.length === 1 ? upper : letter;
}

/** The key, as a capital, that finds a lower-case character: its own, or that of its plainer form. */
export function keyFor(character: string, alphabet = A_TO_Z): string | undefined {
  if (alphabet.includes(character)) return capital(character, alphabet);
  const [base = '', ...marks] = character.normalize('NFD');
  const withOneMark = marks.map((mark) => (base + mark).normalize('NFC'));
  const letter = [OTHER_FORM[character], ...withOneMark, base].find(
    (form) => form?.length === 1 && alphabet.includes(form),
  );
  return letter && capital(letter, alphabet);
}

/**
 * The key that a typed character presses. Outside a text field, some systems report a dead key and
 * then the bare letter, which then means the alphabet's accented form of it, if there is just one.
 */
export function keyForTyped(
  typed: string,
  alphabet: string,
  afterDeadKey: boolean,
): string | undefined {
  const letter = lowerCase(typed.normalize('NFC'), alphabet);
  if (letter.length !== 1) return undefined;
  const [accented, another] = Array.from(afterDeadKey ? alphabet : '').filter(
    (own) => own !== letter && own.normalize('NFD').startsWith(letter),
  );
  return keyFor(accented && !another ? accented : letter, alphabet);
}
