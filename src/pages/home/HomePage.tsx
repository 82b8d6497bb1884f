import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BestBadge } from '../../account/BestBadge';
import { useHydrated } from '../../lib/use-hydrated';
import { GAMES } from '../../lib/games';
import { DailyCard } from './DailyCard';
import { GameGrid } from '../../catalogue/GameGrid';
import { PartyCard } from '../../catalogue/PartyCard';
import { sortGames } from '../../catalogue/sort-games';
import { ButtonLink } from '../../ui/Button';
import { classNames } from '../../ui/class-names';
import { usePageTitle } from '../../ui/use-page-title';
import { CategoryTiles } from './CategoryTiles';
import { ClosingCall } from './ClosingCall';
import { Hero } from './Hero';
import styles from './HomePage.module.css';
import { StatTiles } from './StatTiles';

const FEATURED = sortGames(GAMES, 'featured').filter(({ featured }) => featured);

export function HomePage({ jumpBackIn }: { jumpBackIn: ReactNode }): ReactNode {
  usePageTitle();
  // Markup is hydrated only when nothing is stored, so the row and its code are then left out.
  const [mayHaveHistory] = useState(useHydrated());
  return (
    <div className={classNames('page-width ignores-parameters', styles.page)}>
      <Hero />
      {mayHaveHistory && jumpBackIn}
      <StatTiles />
      <DailyCard />
      <section aria-labelledby="featured-title">
        <div className={styles.head}>
          <h2 id="featured-title">Featured Games</h2>
          <ButtonLink to="/games" variant="quiet" className={styles.viewAll}>
            View All <ArrowRight size={18} />
          </ButtonLink>
        </div>
        <GameGrid
          games={FEATURED}
          badge={BestBadge}
          className={FEATURED.length === 7 ? styles.seven : undefined}
        />
      </section>
      <PartyCard />
      <section aria-labelledby="categories-title">
        <div className={styles.head}>
          <h2 id="categories-title">Browse by Category</h2>
        </div>
        <CategoryTiles />
      </section>
      <ClosingCall />
    </div>
  );
}
