import type { CSSProperties } from 'react';
import type { Category } from '../../scenes/kit/contract/entry';

const TOKENS: Readonly<Record<Category, string>> = {
  'Board & Puzzle': 'board',
  'Arcade & Action': 'arcade',
  'Brain & Memory': 'brain',
  Multiplayer: 'multiplayer',
  'Fun & Casual': 'casual',
};

/** A style that sets `--category` to the category's colour. */
export function categoryColour(category: Category): CSSProperties {
  return { '--category': `var(--category-${TOKENS[category]})` } as CSSProperties;
}
