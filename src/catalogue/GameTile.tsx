import { Play } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { gamePath } from './game-path';
import styles from './GameTile.module.css';
import { Thumbnail } from './Thumbnail';

/** A game's art and title, as one link. */
export function GameTile({
  to,
  ...props
}: ComponentProps<typeof Thumbnail> & { to?: string }): ReactNode {
  return (
    <Link to={to ?? gamePath(props.game, props.mode)} className={styles.tile}>
      <Thumbnail {...props} />
      <span>
        <Play size={11} />
        {props.game.title}
      </span>
    </Link>
  );
}
