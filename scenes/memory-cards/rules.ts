import { dealPairs } from '../kit/levels/deal';
import { pairKey, type Pair } from '../kit/levels/deck';
import type { Random } from '../kit/run/random';

/** The names are read out by screen readers. Their order decides what a seed deals. */
export const SNACKS = [
  'apple',
  'avocado',
  'carrot',
  'cheese',
  'cherries',
  'cupcake',
  'egg',
  'fish',
  'grapes',
  'ice cream',
  'lemon',
  'mushroom',
  'pineapple',
  'pizza',
  'popcorn',
  'teacup',
  'toast',
  'watermelon',
] as const;
export type Snack = (typeof SNACKS)[number];

export class Table {
  /** Each card's snack, or its text in a deck. */
  readonly cards: readonly string[];
  /** Whether each card is the first (0) or the second of its pair. */
  readonly sides: readonly number[];
  private readonly pairs: readonly Pair[];
  /** The unmatched cards that are face up: two at most. */
  open: number[] = [];
  /** Who found each matched card: 0, or 1 for a second player. */
  readonly owners = new Map<number, number>();

  private readonly matching: ReadonlySet<string>;

  /** With an empty deck, it deals snacks. */
  constructor(count: number, random: Random, deck: readonly Pair[] = []) {
    const twins = (): Pair[] => random.shuffled(SNACKS).map((snack) => [snack, snack]);
    this.pairs = deck.length > 0 ? dealPairs(deck, count, random) : twins().slice(0, count);
    const dealt = random.shuffled(
      ([0, 1] as const).flatMap((side) => this.pairs.map((pair) => ({ text: pair[side], side }))),
    );
    this.cards = dealt.map(({ text }) => text);
    this.sides = dealt.map(({ side }) => side);
    this.matching = new Set(this.pairs.map(pairKey));
  }

  /** It goes by what the cards say, so two that read alike can stand in for each other. */
  matches(one: number, other: number): boolean {
    const { cards, matching } = this;
    return one !== other && matching.has(pairKey([cards[one] ?? '', cards[other] ?? '']));
  }

  get unfound(): Pair[] {
    const left = new Set(this.cards.filter((_, card) => !this.owners.has(card)));
    return this.pairs.filter((pair) => pair.every((text) => left.has(text)));
  }

  get isCleared(): boolean {
    return this.owners.size === this.cards.length;
  }

  isFaceUp(card: number): boolean {
    return this.open.includes(card) || this.owners.has(card);
  }

  /** By one player, or by anyone. */
  pairsFound(player?: number): number {
    return [...this.owners.values()].filter((owner) => owner === (player ?? owner)).length / 2;
  }

  flip(card: number, player: number): 'ignored' | 'first' | 'match' | 'miss' {
    if (this.open.length === 2 || this.isFaceUp(card)) return 'ignored';
    const [first] = this.open;
    this.open.push(card);
    if (first === undefined) return 'first';
    if (!this.matches(first, card)) return 'miss';
    this.owners.set(first, player).set(card, player);
    this.open = [];
    return 'match';
  }
}
