import { Check, LayoutGrid, List } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORIES } from '#kit/contract/entry.ts';
import { GAMES } from '#lib/games.ts';
import { LEFT_OUT } from '#lib/site.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { SearchBox } from '#ui/SearchBox.tsx';
import { Select } from '#ui/Select.tsx';
import { categoryColour } from '#catalogue/category-colour.ts';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { SORTS } from './library-query';
import styles from './LibraryFilters.module.css';

/** These two have shelves in place of games. Any other goes with its last game. */
const SHOWN = CATEGORIES.filter(
  (name) =>
    !LEFT_OUT ||
    ['Multiplayer', 'Fun & Casual'].includes(name) ||
    GAMES.some(({ category }) => category === name),
);

const VIEWS = [
  { view: 'grid', label: 'Grid view', icon: LayoutGrid },
  { view: 'list', label: 'List view', icon: List },
] as const;

interface FiltersProps {
  query: LibraryQuery;
  onChange: (change: Partial<LibraryQuery>) => void;
}

export function LibraryTools({ query, onChange }: FiltersProps): ReactNode {
  return (
    <div className={styles.tools}>
      <SearchBox
        label="Search the library"
        className={styles.search}
        value={query.q}
        onChange={(q) => onChange({ q })}
      />
      <Select
        label="Sort by"
        hideLabel
        className={styles.sort}
        value={query.sort}
        options={SORTS}
        onChange={(sort) => onChange({ sort })}
      />
      <div role="group" aria-label="View" className={styles.views}>
        {VIEWS.map(({ view, label, icon }) => (
          <IconButton
            key={view}
            icon={icon}
            label={label}
            aria-pressed={view === query.view}
            onClick={() => onChange({ view })}
          />
        ))}
      </div>
    </div>
  );
}

export function CategoryFilter({ query, onChange }: FiltersProps): ReactNode {
  return (
    <div role="group" aria-label="Category" className={styles.categories}>
      {(['All', ...SHOWN] as const).map((category) => (
        <Button
          key={category}
          icon={Check}
          aria-pressed={category === query.category}
          {...(category !== 'All' && categoryColour(category))}
          onClick={() => onChange({ category })}
        >
          {category}
        </Button>
      ))}
    </div>
  );
}
