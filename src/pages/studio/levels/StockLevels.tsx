import type { ReactNode } from 'react';
import type { AnyLevel } from '#kit/levels/spec.ts';
import { Button } from '#ui/Button.tsx';
import type { TuningTarget } from '../editor/draft';
import { newLevel, spliced, withoutStock } from './level-list';
import styles from './Levels.module.css';
import type { LevelList } from './use-level-list';

interface StockLevelsProps {
  subject: TuningTarget;
  /** The levels of the game's file. */
  stock: readonly AnyLevel[];
  list: LevelList;
}

/** Leaves only the designer's own levels. It stays when none are left to remove, to keep the focus. */
export function StockLevels({ subject, stock, list }: StockLevelsProps): ReactNode {
  const own = withoutStock(list.levels, stock);
  const hasStock = own.length < list.levels.length;
  function remove(): void {
    list.replace(own.length > 0 ? own : spliced([], 0, 0, newLevel(subject, 'Level 1')), 0);
  }
  return (
    <Button
      variant="quiet"
      className={styles.stock}
      aria-disabled={!hasStock}
      onClick={() => hasStock && remove()}
    >
      {own.length > 0 ? 'Remove stock levels' : 'Start from blank'}
    </Button>
  );
}
