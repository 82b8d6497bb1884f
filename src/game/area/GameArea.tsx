import { useAtomValue, useSetAtom } from 'jotai';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { leftHandedAtom } from '#device/device-store.ts';
import { gameStatusAtom } from '#lib/game-status.ts';
import { Spinner } from '#ui/Spinner.tsx';
import { useGamepads } from '../gamepad/use-gamepads';
import { useGame } from '../use-game';
import { Announcer } from './Announcer';
import { FailurePanel } from './FailurePanel';
import { isBusyElsewhere } from './focus';
import styles from './GameArea.module.css';
import { PlayHints } from './PlayHints';
import { Surround } from './Surround';
import { TouchControls } from './TouchControls';
import { useDoubleTapGuard } from './use-double-tap-guard';
import { useMountedGame } from './use-mounted-game';
import { usePlayerSettings } from './use-player-settings';
import { useWakeLock } from './use-wake-lock';

interface GameAreaProps {
  /** Panels to lay over the field, such as a menu. */
  children?: ReactNode;
  /** Nobody plays here, so there are no touch buttons. */
  watchOnly?: boolean;
}

/** The game's canvas and everything that takes its input. It fills the height that it is given. */
export function GameArea({ children, watchOnly }: GameAreaProps): ReactNode {
  const { game, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const failure = useAtomValue(atoms.failure);
  const area = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const retry = useMountedGame(area, surface);
  const leftHanded = useAtomValue(leftHandedAtom);
  usePlayerSettings();
  useGamepads(area);
  useDoubleTapGuard(area);
  useWakeLock(status === 'playing');

  const publishStatus = useSetAtom(gameStatusAtom);
  useLayoutEffect(() => publishStatus(status), [publishStatus, status]);
  useLayoutEffect(() => () => publishStatus(undefined), [publishStatus]);

  useLayoutEffect(() => {
    if (status !== 'playing') return;
    // Every page has the game, its score and its buttons in its first screenful.
    window.scrollTo(0, 0);
    if (!isBusyElsewhere()) area.current?.focus({ preventScroll: true });
  }, [status]);

  return (
    <div
      ref={area}
      role="application"
      aria-label={`${game.title} game area`}
      data-state={status}
      tabIndex={0}
      className={styles.area}
    >
      <Surround area={area} surface={surface} />
      <div className={styles.stage} data-left-handed={leftHanded || undefined}>
        <div className={styles.field}>
          <div ref={surface} className={styles.surface} />
          {status === 'playing' && <PlayHints />}
        </div>
        {!watchOnly && <TouchControls />}
      </div>
      {status === 'loading' && !failure && (
        <div className={styles.loading}>
          <Spinner />
        </div>
      )}
      {failure ? <FailurePanel error={failure} onRetry={retry} /> : children}
      <Announcer />
    </div>
  );
}
