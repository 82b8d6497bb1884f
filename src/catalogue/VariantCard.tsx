import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { categoryColour } from './category-colour';
import { Difficulty } from './Difficulty';
import card from './GameCard.module.css';
import { Thumbnail } from './Thumbnail';
import styles from './VariantCard.module.css';

interface VariantCardProps {
  game: GameEntry;
  variant: {
    name: string;
    mode?: ModeId;
    description: string;
    difficulty?: GameEntry['difficulty'];
  };
  /** Follows the game's title, such as "remix". */
  kind: string;
  to: string;
  /** Without one, the game's own. */
  picture?: string;
  /** Further buttons. */
  children?: ReactNode;
}

/** The whole card, apart from its buttons, is the target of its link. */
export function VariantCard(props: VariantCardProps): ReactNode {
  const { game, variant, kind, to, picture, children } = props;
  return (
    <li className={card.card} {...categoryColour(game.category)}>
      <div className={styles.body}>
        <h3>
          <Link to={to}>{variant.name}</Link>
        </h3>
        <p className={styles.facts}>
          <b>{`${game.title} ${kind}`}</b>
          {variant.difficulty && <Difficulty level={variant.difficulty} />}
        </p>
        {variant.description && <p>{variant.description}</p>}
      </div>
      <div className={card.cover}>
        <Thumbnail game={game} mode={variant.mode} src={picture} />
      </div>
      {children && <div className={styles.actions}>{children}</div>}
    </li>
  );
}
