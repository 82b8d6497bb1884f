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
  readonly cards: readonly Snack[];
  /** The unmatched cards that are face up: two at most. */
  open: number[] = [];
  /** Who found each matched card: 0, or 1 for a second player. */
  readonly owners = new Map<number, number>();

  constructor(pairs: number, random: Random) {
    const snacks = random.shuffled(SNACKS).slice(0, pairs);
    this.cards = random.shuffled([...snacks, ...snacks]);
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
    if (this.cards[first] !== this.cards[card]) return 'miss';
    this.owners.set(first, player).set(card, player);
    this.open = [];
    return 'match';
  }
}
