import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import styles from './LibraryPage.module.css';

/** It is small where a shelf has something to play. */
export function NoGames({ onClear }: { onClear: () => void }): ReactNode {
  return (
    <div className={styles.noGames}>
      <EmptyState
        icon={SearchX}
        title="No games found"
        text="Try adjusting your search or filter criteria"
      >
        <Button onClick={onClear}>Clear Filters</Button>
      </EmptyState>
    </div>
  );
}
