import { Heart, Play, Star, User, Users } from 'lucide-react';
import { memo, useId, type ComponentType, type ReactNode } from 'react';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { counted, formatCompact } from '#lib/format-number.ts';
import { useFavourite } from '#device/use-favourite.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { SAMPLE_FIGURES } from '#lib/site.ts';
import { categoryColour } from './category-colour';
import { Difficulty } from './Difficulty';
import { gamePath } from './game-path';
import styles from './GameCard.module.css';
import type { View } from './library-path';
import { Thumbnail } from './Thumbnail';

const TAGS_SHOWN = 3;
const PLAYERS = { Single: 'One player', Both: 'One or two players', Multi: 'Multiplayer' };

export interface GameCardProps {
  game: GameEntry;
  /** The mode that it shows and opens. */
  mode?: ModeId;
  view?: View;
  heading?: 'h2' | 'h3';
  /** Laid over the picture. */
  badge?: ComponentType<{ game: GameEntry }>;
}

/** A heart in the corner of a game's picture. */
export function FavouriteMark({ gameId }: { gameId: string }): ReactNode {
  const [favourite] = useFavourite(gameId);
  return favourite && <Heart role="img" aria-label="Favourite" className={styles.heart} />;
}

function Cover({ game, mode, badge: Badge }: GameCardProps): ReactNode {
  return (
    <div className={styles.cover}>
      <Thumbnail game={game} mode={mode} />
      <div className={styles.badges}>
        {game.featured && <span className={styles.featured}>Featured</span>}
        {game.status === 'coming-soon' && <span className={styles.soon}>Coming Soon</span>}
      </div>
      <FavouriteMark gameId={game.id} />
      {Badge && (
        <div className={styles.overPicture}>
          <Badge game={game} />
        </div>
      )}
    </div>
  );
}

function Facts({ game }: { game: GameEntry }): ReactNode {
  return (
    <ul className={styles.facts}>
      <li>
        <Difficulty level={game.difficulty} />
      </li>
      <li>{game.estimatedTime}</li>
      {game.plays !== undefined && (
        <li>
          {SAMPLE_FIGURES ? `${formatCompact(game.plays)} plays` : counted(game.plays, 'play')}
        </li>
      )}
      <li>{game.engine}</li>
    </ul>
  );
}

/** The whole card is the target of its one link. */
export const GameCard = memo(function GameCard(props: GameCardProps): ReactNode {
  const { game, view = 'grid', heading: Heading = 'h3' } = props;
  const titleId = useId();
  const Players = game.players === 'Single' ? User : Users;
  return (
    <article
      aria-labelledby={titleId}
      className={classNames(styles.card, view === 'list' ? styles.row : styles.upright)}
      {...categoryColour(game.category)}
    >
      <div className={styles.body}>
        <div className={styles.head}>
          <Heading id={titleId}>{game.title}</Heading>
          <Players size={16} role="img" aria-label={PLAYERS[game.players]} />
          {SAMPLE_FIGURES && (
            <span className={styles.rating}>
              {game.rating !== undefined && <Star size={15} role="img" aria-label="Rating" />}
              {game.rating?.toFixed(1) ?? 'New'}
            </span>
          )}
        </div>
        <p className={styles.description}>{game.description}</p>
        <Facts game={game} />
        <div className={styles.small}>
          <b>{game.category}</b>
          <ul aria-label="Tags" className={styles.tags}>
            {game.tags.slice(0, TAGS_SHOWN).map((tag) => (
              <li key={tag}>{tag}</li>
            ))}
          </ul>
        </div>
      </div>
      <Cover {...props} />
      <ButtonLink
        to={gamePath(game, props.mode)}
        icon={Play}
        aria-describedby={titleId}
        className={styles.play}
      >
        {view === 'list' ? 'Play' : 'Play Now'}
      </ButtonLink>
    </article>
  );
});
