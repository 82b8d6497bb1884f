import type { ComponentProps, ReactNode } from 'react';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { thumbnailOf } from '#kit/contract/modes.ts';
import styles from './Thumbnail.module.css';

/** A game's art at the width of its container. Decorative: the title is always beside it. */
export function Thumbnail({
  game,
  mode = 'classic',
  src = thumbnailOf(game, mode),
  ...rest
}: { game: GameEntry; mode?: ModeId } & ComponentProps<'img'>): ReactNode {
  return (
    <img
      loading="lazy"
      {...rest}
      src={src}
      alt=""
      width={800}
      height={500}
      className={styles.thumbnail}
    />
  );
}
