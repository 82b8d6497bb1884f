import type { Category } from '#kit/contract/entry.ts';
import './category-colour.css';

/**
 * Props that set `--category` to the category's colour. Not a style, as the site's policy blocks
 * those in prerendered markup.
 */
export const categoryColour = (category: Category): { 'data-category': Category } => ({
  'data-category': category,
});
