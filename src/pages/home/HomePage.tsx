import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BestBadge } from '#account/BestBadge.tsx';
import { useHydrated } from '#lib/use-hydrated.ts';
import { GAMES } from '#lib/games.ts';
import { DailyCard } from './DailyCard';
import { GameGrid } from '#catalogue/GameGrid.tsx';
import { PartyCard } from '#catalogue/PartyCard.tsx';
import { sortGames } from '#catalogue/sort-games.ts';
import { useLastMode } from '#runs/record/use-last-mode.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { usePageTitle } from '#ui/use-page-title.ts';
import { CategoryTiles } from './CategoryTiles';
import { ClosingCall } from './ClosingCall';
import { Hero } from './Hero';
import styles from './HomePage.module.css';
import { StatTiles } from './StatTiles';
import { StudioCard } from './StudioCard';

const FEATURED = sortGames(GAMES, 'featured').filter(({ featured }) => featured);

export function HomePage({ jumpBackIn }: { jumpBackIn: ReactNode }): ReactNode {
  usePageTitle();
  const lastMode = useLastMode();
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
          modeFor={lastMode}
          badge={BestBadge}
          className={FEATURED.length === 7 ? styles.seven : undefined}
        />
      </section>
      <div className={styles.banners}>
        <PartyCard />
        <StudioCard />
      </div>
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
