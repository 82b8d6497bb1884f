import { Suspense, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { announceAppReady } from '../lib/prerendered';
import { Button } from '../ui/Button';
import { Spinner } from '../ui/Spinner';
import { Footer } from './Footer';
import styles from './Layout.module.css';
import { NavBar } from './NavBar';
import { Notices } from './Notices';
import { RouteBoundary } from './RouteBoundary';
import { usePageArrival } from './use-page-arrival';
import { usePrefetch } from './use-prefetch';
import { useRestoreHint } from './use-restore-hint';

/** React hydrates what is inside Suspense later than the rest, so this goes beside the page. */
function AppReady(): null {
  useLayoutEffect(announceAppReady, []);
  return null;
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  usePageArrival(main);
  usePrefetch();
  useRestoreHint();

  const loading = (
    <div className={styles.loading}>
      <Spinner />
    </div>
  );

  return (
    <>
      <header className={styles.header}>
        {/* Not a link to #main, which would replace the fragment that holds a shared run. */}
        <Button variant="primary" className={styles.skip} onClick={() => main.current?.focus()}>
          Skip to content
        </Button>
        <NavBar />
      </header>
      <main ref={main} tabIndex={-1} className={styles.main}>
        <RouteBoundary path={pathname}>
          <Suspense fallback={loading}>
            {children}
            <AppReady />
          </Suspense>
        </RouteBoundary>
      </main>
      <Footer />
      <Notices />
    </>
  );
}
