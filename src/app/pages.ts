import { matchPath } from 'react-router-dom';
import { lazyPage, type LazyPage } from './lazy-page';

export const PlayPage = lazyPage(() => import('../play/page/PlayPage'), 'PlayPage');

/** Every page but Home, by its route. Each is in a chunk of its own. */
export const LAZY_PAGES: Readonly<Record<string, LazyPage>> = {
  '/games': lazyPage(() => import('../library/LibraryPage'), 'LibraryPage'),
  '/leaderboard': lazyPage(() => import('../leaderboard/LeaderboardPage'), 'LeaderboardPage'),
  '/auth': lazyPage(() => import('../account/auth/AuthPage'), 'AuthPage'),
  '/profile': lazyPage(() => import('../profile/ProfilePage'), 'ProfilePage'),
  '/games/:gameId': PlayPage,
  '/replay': lazyPage(() => import('../replay/watch/ReplayPage'), 'ReplayPage'),
  '/tune/:gameId': lazyPage(() => import('../tune/TunePage'), 'TunePage'),
};

export const NotFoundPage = lazyPage(() => import('./NotFoundPage'), 'NotFoundPage');

export function lazyPageAt(pathname: string): LazyPage | undefined {
  return Object.entries(LAZY_PAGES).find(([path]) => matchPath(path, pathname))?.[1];
}
