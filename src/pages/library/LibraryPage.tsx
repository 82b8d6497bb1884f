import { useRef, type ReactNode } from 'react';
import { counted } from '#lib/format-number.ts';
import { BestBadge } from '#account/BestBadge.tsx';
import { GAMES } from '#lib/games.ts';
import { classNames } from '#ui/class-names.ts';
import { usePageTitle } from '#ui/use-page-title.ts';
import { GameGrid } from '#catalogue/GameGrid.tsx';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { selectGames } from './library-query';
import { CategoryFilter, LibraryTools } from './LibraryFilters';
import styles from './LibraryPage.module.css';
import { MyVariants } from './MyVariants';
import { NoGames } from './NoGames';
import { Remixes } from './Remixes';
import { useLibraryQuery } from './use-library-query';
import { useRememberVisit } from './use-remember-visit';

function describeResults(count: number, { q, category }: LibraryQuery): string {
  const search = q.trim() && ` for "${q.trim()}"`;
  return `Showing ${counted(count, 'game')}${search}${category === 'All' ? '' : ` in ${category}`}`;
}

export function LibraryPage(): ReactNode {
  usePageTitle('Game Library');
  const [query, edit] = useLibraryQuery();
  useRememberVisit();
  const games = selectGames(GAMES, query);
  const resultLine = useRef<HTMLParagraphElement>(null);

  function clearFilters(): void {
    edit({ q: '', category: 'All' });
    // The button is about to go; the keyboard carries on from the results.
    resultLine.current?.focus();
  }

  return (
    <div className={classNames('page-width', styles.page)}>
      <div className={styles.head}>
        <div>
          <h1>Game Library</h1>
          <p>{GAMES.length} games, all free, nothing to download</p>
        </div>
        <LibraryTools query={query} onChange={edit} />
      </div>
      <CategoryFilter query={query} onChange={edit} />
      <p ref={resultLine} role="status" tabIndex={-1} className={styles.results}>
        {describeResults(games.length, query)}
      </p>
      {games.length > 0 ? (
        <GameGrid games={games} view={query.view} heading="h2" badge={BestBadge} />
      ) : (
        <NoGames category={query.category} onClear={clearFilters} />
      )}
      <Remixes query={query} />
      <MyVariants query={query} />
    </div>
  );
}
