import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { AuthProvider } from '#account/AuthProvider.tsx';
import { HomePage } from '#pages/home/HomePage.tsx';
import { MotionPreference } from '#settings/MotionPreference.tsx';
import { LEFT_OUT } from '#lib/site.ts';
import { BackgroundMusic } from './music/BackgroundMusic';
import { Layout } from './Layout';
import { LeftOutPage } from './LeftOutPage';
import { JumpBackIn, LAZY_PAGES, NotFoundPage } from './pages';

/** The whole portal, less its router. */
export function App(): ReactNode {
  return (
    <AuthProvider>
      <BackgroundMusic />
      <MotionPreference />
      <Layout>
        <Routes>
          <Route path="/" element={<HomePage jumpBackIn={<JumpBackIn />} />} />
          {Object.entries(LAZY_PAGES).map(([path, Page]) => (
            <Route key={path} path={path} element={<Page />} />
          ))}
          {LEFT_OUT &&
            LEFT_OUT.flatMap((id) => [`/games/${id}`, `/tune/${id}`, `/embed/${id}`]).map(
              (path) => <Route key={path} path={path} element={<LeftOutPage />} />,
            )}
          <Route path="*" element={<NotFoundPage />} />
        </Routes>
      </Layout>
    </AuthProvider>
  );
}
