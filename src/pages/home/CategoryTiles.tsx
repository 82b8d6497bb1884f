import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import arcade from '../../../assets/categories/arcade-action.svg';
import board from '../../../assets/categories/board-puzzle.svg';
import brain from '../../../assets/categories/brain-memory.svg';
import casual from '../../../assets/categories/fun-casual.svg';
import multiplayer from '../../../assets/categories/multiplayer.svg';
import type { Category } from '#kit/contract/entry.ts';
import { categoryColour } from '#catalogue/category-colour.ts';
import { libraryPath } from '#catalogue/library-path.ts';
import styles from './CategoryTiles.module.css';

/** The counts are fixed marketing text; the library counts for itself. */
const TILES: readonly { category: Category; count: number; art: string }[] = [
  { category: 'Board & Puzzle', count: 15, art: board },
  { category: 'Arcade & Action', count: 25, art: arcade },
  { category: 'Brain & Memory', count: 20, art: brain },
  { category: 'Multiplayer', count: 18, art: multiplayer },
  { category: 'Fun & Casual', count: 22, art: casual },
];

export function CategoryTiles(): ReactNode {
  return (
    <ul className={styles.tiles}>
      {TILES.map(({ category, count, art }) => (
        <li key={category} {...categoryColour(category)}>
          <Link to={libraryPath({ category })}>
            <img src={art} alt="" width={140} height={112} loading="lazy" />
            <h3>{category}</h3> <span>{count} games</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
