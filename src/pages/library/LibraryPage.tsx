import { SlidersHorizontal } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { counted } from '#lib/format-number.ts';
import { BestBadge } from '#account/BestBadge.tsx';
import { GAMES } from '#lib/games.ts';
import { STUDIO_PATH } from '#catalogue/studio-path.ts';
import { useLastMode } from '#runs/record/use-last-mode.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { usePageTitle } from '#ui/use-page-title.ts';
import { GameGrid } from '#catalogue/GameGrid.tsx';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { useCountedGames } from '#account/use-counted-games.ts';
import { selectGames } from './library-query';
import { CategoryFilter, LibraryTools } from './LibraryFilters';
import styles from './LibraryPage.module.css';
import { MyVariants } from './MyVariants';
import { NoGames } from './NoGames';
import { OtherRules } from './OtherRules';
import { Remixes } from './Remixes';
import { Together } from './Together';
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
  const lastMode = useLastMode();
  const games = selectGames(useCountedGames(), query);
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
          <p>{counted(GAMES.length, 'game')}, all free, nothing to download</p>
        </div>
        <LibraryTools query={query} onChange={edit} />
      </div>
      <CategoryFilter query={query} onChange={edit} />
      <div className={styles.results}>
        <p ref={resultLine} role="status" tabIndex={-1}>
          {describeResults(games.length, query)}
        </p>
        <ButtonLink to={STUDIO_PATH} variant="quiet" icon={SlidersHorizontal}>
          Make Your Own
        </ButtonLink>
      </div>
      <div className={styles.found}>
        {games.length > 0 && (
          <GameGrid
            games={games}
            modeFor={lastMode}
            view={query.view}
            heading="h2"
            badge={BestBadge}
          />
        )}
        <Together query={query} />
        <OtherRules query={query} />
        <Remixes query={query} />
        {games.length === 0 && <NoGames onClear={clearFilters} />}
        <MyVariants query={query} />
      </div>
    </div>
  );
}
