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
import { counted } from '#lib/format-number.ts';
import { GAMES } from '#lib/games.ts';
import { LEFT_OUT, SAMPLE_FIGURES } from '#lib/site.ts';
import styles from './CategoryTiles.module.css';

/** The counts are sample figures; the library counts for itself. */
const TILES: readonly { category: Category; count: number; art: string }[] = [
  { category: 'Board & Puzzle', count: 15, art: board },
  { category: 'Arcade & Action', count: 25, art: arcade },
  { category: 'Brain & Memory', count: 20, art: brain },
  { category: 'Multiplayer', count: 18, art: multiplayer },
  { category: 'Fun & Casual', count: 22, art: casual },
];

const countIn = (category: Category): number =>
  GAMES.filter((game) => game.category === category).length;

/** A publisher's site shows only the categories that have a game. */
export const SHOWN_TILES =
  SAMPLE_FIGURES && !LEFT_OUT
    ? TILES
    : TILES.filter(({ category }) => countIn(category) > 0).map((tile) =>
        SAMPLE_FIGURES ? tile : { ...tile, count: countIn(tile.category) },
      );

export function CategoryTiles(): ReactNode {
  return (
    <ul className={styles.tiles}>
      {SHOWN_TILES.map(({ category, count, art }) => (
        <li key={category} {...categoryColour(category)}>
          <Link to={libraryPath({ category })}>
            <img src={art} alt="" width={140} height={112} loading="lazy" />
            <h3>{category}</h3> <span>{counted(count, 'game')}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
