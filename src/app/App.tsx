import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { AuthProvider } from '../account/AuthProvider';
import { HomePage } from '../home/HomePage';
import { BackgroundMusic } from '../music/BackgroundMusic';
import { Layout } from './Layout';
import { lazyPage } from './lazy-page';
import { MotionPreference } from './MotionPreference';

const LibraryPage = lazyPage(() => import('../library/LibraryPage'), 'LibraryPage');
const LeaderboardPage = lazyPage(() => import('../leaderboard/LeaderboardPage'), 'LeaderboardPage');
const AuthPage = lazyPage(() => import('../account/auth/AuthPage'), 'AuthPage');
const ProfilePage = lazyPage(() => import('../profile/ProfilePage'), 'ProfilePage');
const PlayPage = lazyPage(() => import('../play/page/PlayPage'), 'PlayPage');
const ReplayPage = lazyPage(() => import('../replay/watch/ReplayPage'), 'ReplayPage');
const TunePage = lazyPage(() => import('../tune/TunePage'), 'TunePage');
const NotFoundPage = lazyPage(() => import('./NotFoundPage'), 'NotFoundPage');

/** The whole portal, less its router. */
export function App(): ReactNode {
  return (
    <AuthProvider>
      <BackgroundMusic />
      <MotionPreference />
      <Layout>
        <Routes>
          <Route path="/" element={<HomePage />} />
          <Route path="/games" element={<LibraryPage />} />
          <Route path="/leaderboard" element={<LeaderboardPage />} />
          <Route path="/auth" element={<AuthPage />} />
          <Route path="/profile" element={<ProfilePage />} />
          <Route path="/games/:gameId" element={<PlayPage />} />
          <Route path="/replay" element={<ReplayPage />} />
          <Route path="/tune/:gameId" element={<TunePage />} />
          <Route path="*" element={<NotFoundPage />} />
        </Routes>
      </Layout>
    </AuthProvider>
  );
}
