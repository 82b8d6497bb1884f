import { A_TO_Z, lowerCase } from '#kit/levels/alphabet.ts';

interface Alphabet {
  readonly name: string;
  readonly letters: string;
  /** What its languages also write, without counting it as a letter of its own. */
  readonly accented?: string;
}

/** Of two that fit a list equally well, the earlier is suggested. */
export const ALPHABETS: readonly Alphabet[] = [
  { name: 'A to Z', letters: A_TO_Z, accented: 'àáâãçèéêëìíîïòóôõùúûÿœ' },
  { name: 'German', letters: `${A_TO_Z}äöüß`, accented: 'é' },
  { name: 'Spanish', letters: 'abcdefghijklmnñopqrstuvwxyz', accented: 'áéíóúü' },
  { name: 'Swedish, Finnish', letters: `${A_TO_Z}åäö`, accented: 'é' },
  { name: 'Danish, Norwegian', letters: `${A_TO_Z}æøå`, accented: 'é' },
  { name: 'Turkish', letters: 'abcçdefgğhıijklmnoöpqrsştuüvwxyz', accented: 'âîû' },
  { name: 'Polish', letters: 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż' },
  { name: 'Romanian', letters: 'aăâbcdefghiîjklmnopqrsștțuvwxyz', accented: 'şţ' },
  { name: 'Croatian, Slovene', letters: 'abcčćdđefghijklmnopqrsštuvwxyzž' },
  { name: 'Czech', letters: 'aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž' },
  { name: 'Slovak', letters: 'aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž' },
  { name: 'Hungarian', letters: 'aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz' },
  { name: 'Icelandic', letters: 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö' },
  { name: 'Estonian', letters: 'abcdefghijklmnopqrsšzžtuvwõäöüxy' },
  { name: 'Latvian', letters: 'aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž' },
  { name: 'Lithuanian', letters: 'aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž' },
  { name: 'Maltese', letters: 'abcċdefġghħijklmnopqrstuvwxyżz', accented: 'àèìòù' },
  { name: 'Azerbaijani', letters: 'abcçdeəfgğhxıijkqlmnoöprsştuüvwyz' },
  { name: 'Vietnamese', letters: 'aăâbcdđeêfghijklmnoôơpqrstuưvwxyz', accented: 'àáãèéìíòóõùúý' },
  { name: 'Greek', letters: 'αβγδεζηθικλμνξοπρστυφχψω', accented: 'άέήίόύώϊϋΐΰς' },
  { name: 'Russian', letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя' },
  { name: 'Ukrainian', letters: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' },
  { name: 'Belarusian', letters: 'абвгдеёжзійклмнопрстуўфхцчшыьэюя' },
  { name: 'Bulgarian', letters: 'абвгдежзийклмнопрстуфхцчшщъьюя' },
  { name: 'Serbian', letters: 'абвгдђежзијклљмнњопрстћуфхцчџш' },
  { name: 'Macedonian', letters: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш' },
  { name: 'Kazakh', letters: 'аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя' },
];

/** The alphabet that writes the most of these words' letters. */
export function suggestAlphabet(words: readonly string[]): string {
  const counts = new Map<string, number>();
  // A capital İ is as telling as a dotless ı.
  for (const letter of lowerCase(words.join('').replaceAll('İ', 'ı'), A_TO_Z)) {
    counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  const fits = ALPHABETS.map(({ letters, accented = '' }) =>
    Array.from(letters + accented).reduce((sum, letter) => sum + (counts.get(letter) ?? 0), 0),
  );
  return ALPHABETS[fits.indexOf(Math.max(...fits))]?.letters ?? A_TO_Z;
}
