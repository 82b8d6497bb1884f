import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams, useSearchParams } from 'react-router-dom';
import { findGame } from '#lib/games.ts';
import { GameProvider } from '#game/GameProvider.tsx';
import { variantCodeIn } from '#runs/record/links.ts';
import { ComingSoon } from './ComingSoon';
import { PlayScreen } from './PlayScreen';

export function PlayPage(): ReactNode {
  const game = findGame(useParams().gameId);
  const [params] = useSearchParams();
  const isLinked =
    variantCodeIn(useLocation().hash) !== undefined || Boolean(params.get('variant'));
  if (!game) return <Navigate to="/games" replace />;
  const wantsPreview = params.get('preview') === '1' || isLinked;
  if (game.status === 'coming-soon' && !wantsPreview) return <ComingSoon game={game} />;
  return (
    <GameProvider key={game.id} game={game}>
      <PlayScreen />
    </GameProvider>
  );
}
