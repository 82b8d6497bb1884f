import { Heart, Maximize, Minimize } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Status } from '#kit/host/bus.ts';
import { BackToGames } from '#catalogue/BackToGames.tsx';
import { useFavourite } from '#device/use-favourite.ts';
import { IconButton } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { useMediaQuery } from '#ui/use-media-query.ts';
import { ownTitleOf, type VariantLabel } from '#variants/variant.ts';
import { keepFocus } from '../area/focus';
import { GameInfo } from './GameInfo';
import immersiveStyles from './Immersive.module.css';
import pageStyles from './PlayLayout.module.css';
import { ShareButton } from './ShareButton';
import { useFullscreen } from './use-fullscreen';

interface PlayLayoutProps {
  game: GameEntry;
  /** Given where somebody plays. On a touch screen or in a short window, a run fills the window. */
  status?: Status;
  /** In place of the way back and the game's title. */
  heading?: ReactNode;
  /** One with a title of its own takes the heading. Null while the address's variant is unknown. */
  variant?: VariantLabel | null;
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
  const {
    game,
    status = 'menu',
    heading,
    variant,
    subtitle,
    toolbar,
    sidebar,
    info,
    share,
    tools,
    children,
  } = props;
  const [favourite, toggleFavourite] = useFavourite(game.id);
  const [fullscreen, toggleFullscreen] = useFullscreen();
  const needsRoom = useMediaQuery('(pointer: coarse), (height < 500px)');
  const isImmersive = needsRoom && status !== 'loading' && status !== 'menu';
  const ownTitle = ownTitleOf(variant ?? undefined);
  const styles = isImmersive ? immersiveStyles : pageStyles;

  return (
    <div
      className={styles.page}
      data-fullscreen={fullscreen || undefined}
      data-immersive={isImmersive || undefined}
    >
      <div className={styles.screen}>
        <div className={styles.heading}>
          {(isImmersive || !heading) && (
            <BackToGames variant="quiet" className={`ignores-parameters ${styles.back}`} />
          )}
          {heading ?? (
            <div className={styles.titles}>
              <h1 className="ignores-parameters needs-no-variant" hidden={variant === null}>
                {ownTitle ? <bdi title={ownTitle}>{ownTitle}</bdi> : game.title}
              </h1>
              {ownTitle ? (
                <p>
                  Made from {game.title}
                  {subtitle && <> · {subtitle}</>}
                </p>
              ) : (
                subtitle && <p>{subtitle}</p>
              )}
            </div>
          )}
        </div>
        {toolbar && (
          <div className={styles.toolbar} onMouseDown={keepFocus}>
            {toolbar}
          </div>
        )}
        <div className={styles.tools} onMouseDown={keepFocus}>
          {tools ??
            (!isImmersive && (
              <>
                <IconButton
                  icon={Heart}
                  label="Favourite"
                  aria-pressed={favourite}
                  className={pageStyles.heart}
                  onClick={toggleFavourite}
                />
                {share ?? <ShareButton title={ownTitle ?? game.title} />}
              </>
            ))}
          <IconButton
            icon={fullscreen ? Minimize : Maximize}
            label="Fullscreen"
            aria-pressed={fullscreen}
            onClick={toggleFullscreen}
          />
        </div>
        <div className={styles.game}>{children}</div>
      </div>
      <div className={classNames(pageStyles.panels, styles.sidebar)}>
        {info ?? <GameInfo game={game} />}
        {sidebar}
      </div>
    </div>
  );
}
