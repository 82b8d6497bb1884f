import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { BestBadge } from '#account/BestBadge.tsx';
import { useHydrated } from '#lib/use-hydrated.ts';
import { useCountedGames } from '#account/use-counted-games.ts';
import { HAS_PARTY, LEFT_OUT } from '#lib/site.ts';
import { DailyCard } from './DailyCard';
import { GameGrid } from '#catalogue/GameGrid.tsx';
import { PartyCard } from '#catalogue/PartyCard.tsx';
import { sortGames } from '#catalogue/sort-games.ts';
import { useLastMode } from '#runs/record/use-last-mode.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { usePageTitle } from '#ui/use-page-title.ts';
import { CategoryTiles, SHOWN_TILES } from './CategoryTiles';
import { ClosingCall } from './ClosingCall';
import { Hero } from './Hero';
import styles from './HomePage.module.css';
import { StatTiles } from './StatTiles';
import { StudioCard } from './StudioCard';

const FULL_ROW = 4;

/** A site that leaves featured games out fills the row with others. */
function featuredAmong(games: readonly GameEntry[]): GameEntry[] {
  return sortGames(games, 'featured').filter(
    ({ featured }, place) => featured || (LEFT_OUT && place < FULL_ROW),
  );
}

function gridFor({ length }: readonly GameEntry[]): string | undefined {
  if (length === 7) return styles.seven;
  return LEFT_OUT && length !== FULL_ROW ? styles.few : undefined;
}

export function HomePage({ jumpBackIn }: { jumpBackIn: ReactNode }): ReactNode {
  usePageTitle();
  const lastMode = useLastMode();
  const games = useCountedGames();
  const featured = featuredAmong(games);
  // Markup is hydrated only when nothing is stored, so the row and its code are then left out.
  const [mayHaveHistory] = useState(useHydrated());
  return (
    <div className={classNames('page-width ignores-parameters', styles.page)}>
      <Hero />
      {mayHaveHistory && jumpBackIn}
      <StatTiles games={games} />
      <DailyCard />
      {games.length > 1 && (
        <section aria-labelledby="featured-title">
          <div className={styles.head}>
            <h2 id="featured-title">Featured Games</h2>
            <ButtonLink to="/games" variant="quiet" className={styles.viewAll}>
              View All <ArrowRight size={18} />
            </ButtonLink>
          </div>
          <GameGrid
            games={featured}
            modeFor={lastMode}
            badge={BestBadge}
            className={gridFor(featured)}
          />
        </section>
      )}
      <div className={styles.banners}>
        {HAS_PARTY && <PartyCard />}
        <StudioCard />
      </div>
      {SHOWN_TILES.length > 1 && (
        <section aria-labelledby="categories-title">
          <div className={styles.head}>
            <h2 id="categories-title">Browse by Category</h2>
          </div>
          <CategoryTiles />
        </section>
      )}
      <ClosingCall />
    </div>
  );
}
