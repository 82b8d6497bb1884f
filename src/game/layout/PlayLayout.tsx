import { Heart, Maximize, Minimize } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { BackToGames } from '#catalogue/BackToGames.tsx';
import { useFavourite } from '#device/use-favourite.ts';
import { IconButton } from '#ui/Button.tsx';
import { keepFocus } from '../area/focus';
import { GameInfo } from './GameInfo';
import styles from './PlayLayout.module.css';
import { ShareButton } from './ShareButton';
import { useFullscreen } from './use-fullscreen';

interface PlayLayoutProps {
  game: GameEntry;
  /** In place of the way back and the game's title. */
  heading?: ReactNode;
  /** Under the title: what sort of run this is. */
  subtitle?: ReactNode;
  /** The score and the run's buttons. */
  toolbar?: ReactNode;
  /** Panels under Game Info. */
  sidebar?: ReactNode;
  /** In place of Game Info. */
  info?: ReactNode;
  /** In place of the button that shares the address. */
  share?: ReactNode;
  /** In place of Favourite and Share. */
  tools?: ReactNode;
  children: ReactNode;
}

export function PlayLayout(props: PlayLayoutProps): ReactNode {
  const { game, heading, subtitle, toolbar, sidebar, info, share, tools, children } = props;
  const [favourite, toggleFavourite] = useFavourite(game.id);
  const [fullscreen, toggleFullscreen] = useFullscreen();

  return (
    <div className={styles.page} data-fullscreen={fullscreen || undefined}>
      <div className={styles.heading}>
        {heading ?? (
          <>
            <BackToGames variant="quiet" className={`ignores-parameters ${styles.back}`} />
            <div className={styles.titles}>
              <h1 className="ignores-parameters">{game.title}</h1>
              {subtitle && <p>{subtitle}</p>}
            </div>
          </>
        )}
      </div>
      {toolbar && (
        <div className={styles.toolbar} onMouseDown={keepFocus}>
          {toolbar}
        </div>
      )}
      <div className={styles.tools} onMouseDown={keepFocus}>
        {tools ?? (
          <>
            <IconButton
              icon={Heart}
              label="Favourite"
              aria-pressed={favourite}
              className={styles.heart}
              onClick={toggleFavourite}
            />
            {share ?? <ShareButton game={game} />}
          </>
        )}
        <IconButton
          icon={fullscreen ? Minimize : Maximize}
          label="Fullscreen"
          aria-pressed={fullscreen}
          onClick={toggleFullscreen}
        />
      </div>
      <div className={styles.game}>{children}</div>
      <div className={styles.sidebar}>
        {info ?? <GameInfo game={game} />}
        {sidebar}
      </div>
    </div>
  );
}
