import Papa from 'papaparse';
import { MAX_PAIRS, pairCountProblem, type Pair } from '#kit/levels/deck.ts';
import type { WordLayout } from '#variants/word-layout.ts';
import type { ListBox } from '../table/list-box';
import { readDeck, type DeckReading } from './read-deck';

/** Room for the most pairs, with other columns beside them. */
export const MAX_TEXT_LENGTH = 200_000;
const TOO_LONG = `The text is over ${MAX_TEXT_LENGTH.toLocaleString('en')} characters long.`;

/** `playing` is the deck that the text leads to. */
export type DeckBox = DeckReading & ListBox & { readonly playing: readonly Pair[] };

/** Text past a limit goes on playing `last`. */
export function readBox(last: readonly Pair[], text: string, layout: WordLayout): DeckBox {
  const isTooLong = text.length > MAX_TEXT_LENGTH;
  const box = { ...readDeck(isTooLong ? '' : text, layout), text, layout };
  const count = box.pairs.length;
  const refusal = isTooLong ? TOO_LONG : count > 0 && pairCountProblem(count);
  if (!refusal) return { ...box, playing: box.pairs };
  const playing = isTooLong || count > MAX_PAIRS ? last : [];
  return { ...box, playing, problems: [refusal, ...box.problems] };
}

/** The typed text, unless the deck has changed under it, as when it is opened from a link. */
export function boxFor(pairs: readonly Pair[], typed?: string, layout: WordLayout = {}): DeckBox {
  const box = typed === undefined ? undefined : readBox(pairs, typed, layout);
  if (box && JSON.stringify(box.playing) === JSON.stringify(pairs)) return box;
  const isTwins = pairs.every(([one, other]) => one === other);
  const rows = pairs.map((pair) => pair.slice(0, isTwins ? 1 : 2));
  const text = Papa.unparse(rows, { delimiter: '\t', newline: '\n' });
  const headings = Object.fromEntries(rows.slice(0, 1).map((row) => [row.join('\t'), false]));
  return readBox(pairs, text, text ? { separator: '\t', headings } : {});
}
