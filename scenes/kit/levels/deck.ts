import { hashText } from '../run/random';
import { showValue } from '../tuning/check';
import { isSection } from '../tuning/file';
import { plainText } from './plain-text';
import type { Deck, LevelProblem, Levels } from './spec';

export const MIN_PAIRS = 2;
export const MAX_PAIRS = 500;
/** The most that can still be read on the biggest board, on a phone. */
export const MAX_CARD_LENGTH = 30;

/** The texts of two cards that match. */
export type Pair = readonly [string, string];

/** Empty unless the levels are a deck. */
export const pairsOf = (levels: Levels | undefined): readonly Pair[] =>
  levels && 'pairs' in levels ? levels.pairs : [];

const MARKS = String.raw`[\p{M}\p{Emoji_Modifier}\u200c\u{e0020}-\u{e007f}]*`;
/** Firefox 121 has no `Intl.Segmenter`, and a deck must pass or fail alike in every browser. */
const CHARACTER = new RegExp(String.raw`\p{RI}{2}|.${MARKS}(?:\u200d.${MARKS})*`, 'gsu');
export const WIDE = /[\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}\p{EPres}\ufe0f]/u;

/** As a reader counts them: a letter with its accents, or a whole emoji, is one. */
export const charactersOf = (text: string): string[] => text.match(CHARACTER) ?? [];

/** Chinese, Japanese and Korean characters and emoji count double. */
export const cardLength = (text: string): number =>
  charactersOf(text).reduce((sum, character) => sum + (WIDE.test(character) ? 2 : 1), 0);

/** Why a card's plain text cannot be played. */
export function cardProblem(text: string): string | undefined {
  if (!text) return 'A card has no text.';
  if (cardLength(text) <= MAX_CARD_LENGTH) return undefined;
  const start = charactersOf(text).slice(0, MAX_CARD_LENGTH).join('');
  return WIDE.test(text)
    ? `“${start}…” is too long: a card holds ${MAX_CARD_LENGTH} characters, and wide ones count double.`
    : `“${start}…” is too long: a card holds ${MAX_CARD_LENGTH} characters.`;
}

/** The same for a pair either way round. */
export const pairKey = ([one, other]: Pair): string =>
  one < other ? `${one}\n${other}` : `${other}\n${one}`;

export function withoutRepeats(pairs: readonly Pair[]): Pair[] {
  const seen = new Set<string>();
  return pairs.filter((pair) => !seen.has(pairKey(pair)) && seen.add(pairKey(pair)));
}

export function pairCountProblem(count: number): string | undefined {
  if (count >= MIN_PAIRS && count <= MAX_PAIRS) return undefined;
  return `A deck needs from ${MIN_PAIRS} to ${MAX_PAIRS} different pairs, and this one has ${count}.`;
}

export const CARD_PICTURE = 'card-';

/**
 * Where a look keeps the picture of a pair's first (0) or second card. It follows from the card's
 * text, so that a picture is no part of the deck. Links hold these ids: they must never change.
 */
export const cardPictureId = (text: string, side: number): string =>
  `${CARD_PICTURE}${side + 1}-${hashText(text).toString(36)}`;

const isPair = (entry: unknown): entry is Pair =>
  Array.isArray(entry) && entry.length === 2 && entry.every((card) => typeof card === 'string');

/** The pairs count only if there is no problem. An empty list stands for the game's own cards. */
export function readPairs(deck: unknown): { levels: Deck; problems: LevelProblem[] } {
  const refuse = (...messages: string[]): ReturnType<typeof readPairs> => ({
    levels: { pairs: [] },
    problems: messages.map((message) => ({ message })),
  });
  if (!isSection(deck)) return refuse(`The deck is ${showValue(deck)}, but it must be an object.`);
  const json = deck.pairs;
  if (!Array.isArray(json)) return refuse(`pairs is ${showValue(json)}, but it must be a list.`);
  const tooMany = json.length > MAX_PAIRS && pairCountProblem(json.length);
  if (tooMany) return refuse(tooMany);
  if (!json.every(isPair)) {
    const place = json.findIndex((entry) => !isPair(entry));
    return refuse(`Pair ${place + 1} is ${showValue(json[place])}, but it must be two texts.`);
  }
  const plain = json.map(([one, other]): Pair => [plainText(one), plainText(other)]);
  const faults = plain.flatMap(([one, other], place) => {
    const problem = cardProblem(one) ?? cardProblem(other);
    return problem ? [`Pair ${place + 1}: ${problem}`] : [];
  });
  if (faults.length > 0) return refuse(...faults);
  const pairs = withoutRepeats(plain);
  const badCount = pairs.length > 0 && pairCountProblem(pairs.length);
  return badCount ? refuse(badCount) : { levels: { pairs }, problems: [] };
}
