import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { SignUpButton } from '#account/SignUpButton.tsx';
import { GAMES } from '#lib/games.ts';
import { GameTile } from '#catalogue/GameTile.tsx';
import { sortGames } from '#catalogue/sort-games.ts';
import { useLastMode } from '#runs/record/use-last-mode.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { IS_REWORDED, SLOGANS } from '#lib/site.ts';
import styles from './Hero.module.css';

const WALL_SIZE = 6;

// The top game, then those that Featured Games leaves out, so that Home shows the most variety.
const playable = sortGames(GAMES, 'featured').filter(({ status }) => status === 'released');
const wall = [...playable.slice(0, 1), ...playable.slice(1).slice(1 - WALL_SIZE)];

const inLines = (text: string): ReactNode =>
  text.split('\n').flatMap((line, index) => (index > 0 ? [' ', <br key={index} />, line] : line));

export function Hero(): ReactNode {
  const { sign, headline, headlineAccent, lead } = SLOGANS;
  const lastMode = useLastMode();
  return (
    <div className={styles.hero}>
      <div className={styles.pitch}>
        {sign && <p className={styles.sign}>{sign}</p>}
        <h1 className={IS_REWORDED ? styles.anyWords : undefined}>
          {inLines(headline)} <span>{inLines(headlineAccent)}</span>
        </h1>
        {lead && <p className={styles.lead}>{lead}</p>}
        <div className={styles.actions}>
          <ButtonLink to="/games" variant="primary" size="large" icon={Play}>
            Start Playing
          </ButtonLink>
          <SignUpButton>Join for Free</SignUpButton>
        </div>
      </div>
      <ul aria-label="Jump straight in" className={styles.wall} data-tiles={wall.length}>
        {wall.map((game, place) => (
          <li key={game.id}>
            <GameTile
              game={game}
              mode={lastMode(game)}
              loading="eager"
              fetchPriority={place === 0 ? 'high' : 'auto'}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
