import { Award, Gamepad2, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoment } from '#lib/days.ts';
import { Figures } from '#ui/Figures.tsx';
import { boardsAmong } from '#account/progress/boards.ts';
import type { Progress } from '#account/progress/schema.ts';
import { variantBoardsAmong } from '#account/progress/variant-boards.ts';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { playPath } from '#runs/record/links.ts';
import { useLastMode } from '#runs/record/use-last-mode.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { BestRow } from './BestRow';
import styles from './GamesTab.module.css';
import { playedGames, type PlayedGame } from './played-games';
import type { ProfileProps } from './profile-props';
import { ScoreChart } from './ScoreChart';

function GameRecord({ game, stats, progress }: PlayedGame & { progress: Progress }): ReactNode {
  const lastMode = useLastMode();
  const boards = [
    ...boardsAmong(game, Object.keys(progress.bests)),
    ...variantBoardsAmong(game, Object.keys(progress.variantBests)),
  ];
  return (
    <article aria-label={game.title} className={styles.record}>
      <header>
        <Thumbnail game={game} mode={lastMode(game)} />
        <h3>{game.title}</h3>
        <ButtonLink
          to={playPath(game, { mode: lastMode(game) })}
          icon={Play}
          aria-label={`Play ${game.title}`}
        >
          Play
        </ButtonLink>
      </header>
      <Figures
        className={styles.figures}
        of={{
          'High Score': stats.highScore,
          'Times Played': stats.timesPlayed,
          'Last Played': formatMoment(stats.lastPlayed),
        }}
      />
      <ScoreChart game={game} points={progress.recent[game.id] ?? []} />
      {boards.length > 0 && (
        <ul aria-label="Personal bests" className={styles.bests}>
          {boards.map((board) => (
            <BestRow key={board.key} board={board} progress={progress} />
          ))}
        </ul>
      )}
      {stats.achievements.length > 0 && (
        <ul aria-label="Achievements" className={styles.medals}>
          {stats.achievements.map((name) => (
            <li key={name}>
              <Award size={14} />
              {name}
            </li>
          ))}
        </ul>
      )}
    </article>
  );
}

export function GamesTab({ progress }: ProfileProps): ReactNode {
  const played = playedGames(progress);
  if (played.length === 0) {
    return (
      <EmptyState
        icon={Gamepad2}
        title="You haven't played any games yet!"
        text="Finish one, and its scores will be kept here."
      >
        <ButtonLink to="/games" variant="primary">
          Browse Games
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <h2>Your Games ({played.length})</h2>
      <div className={styles.records}>
        {played.map((entry) => (
          <GameRecord key={entry.game.id} {...entry} progress={progress} />
        ))}
      </div>
    </>
  );
}
