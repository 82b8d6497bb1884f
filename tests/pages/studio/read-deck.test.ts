import { expect, test } from 'vitest';
import { cardPictureId } from '#kit/levels/deck.ts';
import { followCards } from '#pages/studio/deck/card-pictures.ts';
import { boxFor, readBox } from '#pages/studio/deck/deck-box.ts';
import { readDeck } from '#pages/studio/deck/read-deck.ts';

const shown = (pairs) => pairs.map((pair) => pair.join('~')).join(' / ');
const pairsOf = (text) => text.split(' / ').map((pair) => pair.split('~'));
const PETS = 'dog~Hund / cat~Katze';

test.each([
  ['7 × 8 = 56\n9 - 4 = 5\n12 : 4 = 3\n2+2=4', '7 × 8~56 / 9 - 4~5 / 12 : 4~3 / 2+2~4'],
  ['-3 + 5 = 2\n|-3| = 3\n2**3 = 8\n1 - 4 = -3', '-3 + 5~2 / |-3|~3 / 2**3~8 / 1 - 4~-3'],
  ['dog - Hund\nT-shirt – T-Shirt', 'dog~Hund / T-shirt~T-Shirt'],
  ['dog-Hund\ncat-Katze', PETS],
  ['dog   Hund\ncat   Katze', PETS],
  ['dog -> Hund\ncat → Katze', PETS],
  ['dog (Hund)\ncat (Katze)', PETS],
  ['1. dog: Hund\n2. cat: Katze', PETS],
  ['1.\tdog: Hund\n2.\tcat: Katze', PETS],
  ['a) dog\tHund\nb) cat\tKatze', PETS],
  ['- dog = Hund\n- cat = Katze', PETS],
  ['dog = Hund; cat = Katze', PETS],
  ['Pets, week 2\n\nEnglish;German\ndog;Hund\n;\ncat;Katze\n', PETS],
  ['\ufeffsep=,\r\nFront,Back\r\n"dog","Hund"\r\n"cat","Katze"\r\n', PETS],
  ['# Exported: 2020-11-07\nFront,Back\ndog,Hund\ncat,Katze', PETS],
  ['dog,\ncat,', 'dog~dog / cat~cat'],
  ['No.,Term,Definition,Note\n1,dog,Hund,m\n2,cat,Katze,f', PETS],
  ['| Word | Meaning |\n|---|---|\n| dog | Hund |\n| cat | Katze |', PETS],
  ['#separator:tab\n#html:true\n<b>dog</b>\tHund\ncat\tKatze', PETS],
  ['3:15, quarter past three\n6:30, half past six', '3:15~quarter past three / 6:30~half past six'],
  ['3:15 - quarter past\n6:30: half past', '3:15~quarter past / 6:30~half past'],
  ['0,5 = 1/2\n0,25 = 1/4', '0,5~1/2 / 0,25~1/4'],
  ['0,5;50%\n0,25;25%', '0,5~50% / 0,25~25%'],
  ['0,5, a half\n1,000, a thousand', '0,5~a half / 1,000~a thousand'],
  ['"0,5",50%\n"0,25",25%', '0,5~50% / 0,25~25%'],
  ['Aufgabe,Lösung\n7 × 8,56\n2 + 2 =,4', '7 × 8~56 / 2 + 2 =~4'],
  ['Yes, please,Ja bitte\nNo,Nein', 'Yes, please~Ja bitte / No~Nein'],
  ['1. = first\n2. = second', '1.~first / 2.~second'],
  ['1.\tfirst\n2.\tsecond', '1.~first / 2.~second'],
  ['1.5 = 3/2\n2.5 = 5/2', '1.5~3/2 / 2.5~5/2'],
  ['1\tone\n2\ttwo', '1~one / 2~two'],
  ['🐶 = dog\n+ = plus\n- = minus', '🐶~dog / +~plus / -~minus'],
  ['A = a\nB = b\na = A', 'A~a / B~b'],
  ['<b>x</b> = &amp;\nכלב = 犬', '<b>x</b>~&amp; / כלב~犬'],
  ['Paris\nt-shirt\n3:15\n7 × 8', 'Paris~Paris / t-shirt~t-shirt / 3:15~3:15 / 7 × 8~7 × 8'],
  ['dog, cat, fish', 'dog~dog / cat~cat / fish~fish'],
])('%j is read', (text, expected) => {
  const { pairs, problems } = readDeck(text);
  expect([shown(pairs), problems]).toEqual([expected, []]);
  // A deck from a link is written into the box, and must read back as it was.
  const box = boxFor(pairs);
  expect(readDeck(box.text, box.layout).pairs).toEqual(pairs);
});

test('a row that cannot be played is named, and the rest is kept', () => {
  const { pairs, problems } = readDeck(`dog = Hund\nfish\n${'x'.repeat(31)} = y\ncat = Katze`);
  expect(shown(pairs)).toBe(PETS);
  expect(problems).toEqual([
    'Row 2 is left out. “fish” has no match.',
    `Row 3 is left out. “${'x'.repeat(30)}…” is too long: a card holds 30 characters.`,
  ]);
});

test('what the person says overrules each guess', () => {
  const layout = { separator: ',', columns: ['clue', 'word'], headings: { '1 - 1\t0': true } };
  expect(shown(readDeck('1 - 1,0\n9 - 4,5\n8 - 1,7', layout).pairs)).toBe('5~9 - 4 / 7~8 - 1');
});

test('too many pairs leave the last deck playing', () => {
  const text = Array.from({ length: 501 }, (_, at) => `${at} + 1 = x${at}`).join('\n');
  expect(readBox(pairsOf(PETS), text, {})).toMatchObject({
    playing: pairsOf(PETS),
    problems: ['A deck needs from 2 to 500 different pairs, and this one has 501.'],
  });
});

const DOG = { kind: 'letter', text: '🐶', color: 1 };
const BACK = { kind: 'letter', text: '?', color: 1 };

test.each([
  ['moved', 'cat~Katze / dog~Hund', 'dog'],
  ['pushed down', `ant~Ameise / ${PETS}`, 'dog'],
  ['reworded', 'puppy~Hund / cat~Katze', 'puppy'],
  ['deleted', 'cat~Katze', undefined],
  ['replaced with its match', 'horse~Pferd / cat~Katze', undefined],
  ['pasted over', 'one~eins / two~zwei', undefined],
])('a picture follows a card that is %s', (_, after, owner) => {
  const pictures = { back: BACK, [cardPictureId('dog', 0)]: DOG };
  expect(followCards(pictures, pairsOf(PETS), pairsOf(after))).toEqual({
    back: BACK,
    ...(owner && { [cardPictureId(owner, 0)]: DOG }),
  });
});

test('a row that is cut and pasted gets its picture back, but a removed picture stays removed', () => {
  const spare = { [cardPictureId('dog', 0)]: DOG };
  expect(followCards({}, pairsOf('cat~Katze'), pairsOf(PETS), spare)).toEqual(spare);
  expect(followCards({}, pairsOf(PETS), pairsOf(`${PETS} / a~b`), spare)).toEqual({});
});
