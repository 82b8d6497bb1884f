import { useAtomValue } from 'jotai';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { modesOf, pickMode } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { findGame } from '#lib/games.ts';
import { GameArea } from '#game/area/GameArea.tsx';
import { Scoreboard } from '#game/area/Scoreboard.tsx';
import { GameProvider } from '#game/GameProvider.tsx';
import { useGame } from '#game/use-game.ts';
import { playPath } from '#runs/record/links.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { focusGame, useSharedKeys } from './focus';
import { OpenDesign } from './OpenDesign';
import { useParam } from './run/use-studio-choices';
import styles from './StudioPage.module.css';

function StudioScreen(): ReactNode {
  const { game, atoms } = useGame();
  const [wantedMode, setMode] = useParam('mode');
  // The Levels tab opens the mode that has levels unless the address names one.
  const [tab] = useParam('tab');
  const mode = pickMode(game, wantedMode);
  const modes = modesOf(game).map((value) => ({ value, label: MODE_NAMES[value] }));
  const sharedKeys = useSharedKeys();
  useEffect(focusGame, []);

  // It outlasts a game that has failed, so that the designer can undo what broke it.
  const [playable, setPlayable] = useState<Playable>();
  const mounted = useAtomValue(atoms.mounted);
  if (mounted && !playable) setPlayable(mounted.playable);

  return (
    <div className={styles.page} {...sharedKeys}>
      <div className={styles.heading}>
        <ButtonLink
          to={playPath(game, { mode })}
          variant="quiet"
          icon={ArrowLeft}
          aria-label={`Back to ${game.title}`}
          className={styles.back}
        />
        <h1>
          <small>Tuning</small> {game.title}
        </h1>
        <Scoreboard />
        {modes.length > 1 && (
          <SegmentedControl
            label="Mode"
            hideLabel
            className={styles.modes}
            value={mode}
            options={modes}
            onChange={(value) =>
              setMode(value === 'classic' && tab !== 'levels' ? undefined : value)
            }
          />
        )}
      </div>
      <div className={styles.game}>
        <GameArea />
      </div>
      {playable && <OpenDesign mode={mode} playable={playable} />}
    </div>
  );
}

export function StudioPage(): ReactNode {
  const game = findGame(useParams().gameId);
  usePageTitle(game ? `Tuning ${game.title}` : 'Games');
  if (!game) return <Navigate to="/games" replace />;
  return (
    <GameProvider key={game.id} game={game}>
      <StudioScreen />
    </GameProvider>
  );
}
