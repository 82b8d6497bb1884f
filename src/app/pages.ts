import { matchPath } from 'react-router-dom';
import { lazyPage, type LazyPage } from './lazy-page';

export const PlayPage = lazyPage(() => import('#pages/play/PlayPage.tsx'), 'PlayPage');

/** Every page but Home, by its route. Each is in a chunk of its own. */
export const LAZY_PAGES: Readonly<Record<string, LazyPage>> = {
  '/games': lazyPage(() => import('#pages/library/LibraryPage.tsx'), 'LibraryPage'),
  '/leaderboard': lazyPage(
    () => import('#pages/leaderboard/LeaderboardPage.tsx'),
    'LeaderboardPage',
  ),
  '/auth': lazyPage(() => import('#pages/auth/AuthPage.tsx'), 'AuthPage'),
  '/profile': lazyPage(() => import('#pages/profile/ProfilePage.tsx'), 'ProfilePage'),
  '/games/:gameId': PlayPage,
  '/party': lazyPage(() => import('#pages/party/PartyPage.tsx'), 'PartyPage'),
  '/replay': lazyPage(() => import('#pages/replay/ReplayPage.tsx'), 'ReplayPage'),
  '/tune/:gameId': lazyPage(() => import('#pages/studio/StudioPage.tsx'), 'StudioPage'),
};

/** Home waits for this row as for a page, so that it shifts nothing, and does without it if need be. */
export const JumpBackIn = lazyPage(
  () => import('#pages/home/JumpBackIn.tsx').catch(() => ({ JumpBackIn: (): null => null })),
  'JumpBackIn',
);

export const NotFoundPage = lazyPage(() => import('./NotFoundPage'), 'NotFoundPage');

/** The chunk that a path needs. */
export function lazyPageAt(pathname: string): LazyPage {
  if (pathname === '/') return JumpBackIn;
  return (
    Object.entries(LAZY_PAGES).find(([path]) => matchPath(path, pathname))?.[1] ?? NotFoundPage
  );
}
