import type { ReactNode } from 'react';
import { usePageTitle } from '../ui/use-page-title';

export function HomePage(): ReactNode {
  usePageTitle();
  return <h1 className="page-width">GameBAR</h1>;
}
