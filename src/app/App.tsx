import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { HomePage } from '../home/HomePage';
import { Layout } from './Layout';
import { lazyPage } from './lazy-page';

const LibraryPage = lazyPage(() => import('../library/LibraryPage'), 'LibraryPage');
const NotFoundPage = lazyPage(() => import('./NotFoundPage'), 'NotFoundPage');

/** The whole portal, less its router. */
export function App(): ReactNode {
  return (
    <Layout>
      <Routes>
        <Route path="/" element={<HomePage />} />
        <Route path="/games" element={<LibraryPage />} />
        <Route path="*" element={<NotFoundPage />} />
      </Routes>
    </Layout>
  );
}
