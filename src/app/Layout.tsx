import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { announceAppReady } from '#lib/prerendered.ts';
import { Button } from '#ui/Button.tsx';
import { Spinner } from '#ui/Spinner.tsx';
import { Footer } from './Footer';
import styles from './Layout.module.css';
import { NavBar } from './NavBar';
import { Notices } from './Notices';
import { PageFault } from './PageFault';
import { lazyPageAt } from './pages';
import { RouteBoundary } from './RouteBoundary';
import { usePageArrival } from './use-page-arrival';
import { usePageCode } from './use-page-code';
import { usePrefetch } from './use-prefetch';
import { useRestoreHint } from './use-restore-hint';

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const code = usePageCode(lazyPageAt(pathname));
  usePageArrival(main, code !== 'loading');
  usePrefetch();
  useRestoreHint();
  useLayoutEffect(announceAppReady, []);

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
          {code === 'loaded' && children}
          {code === 'loading' && (
            <div className={styles.loading}>
              <Spinner />
            </div>
          )}
          {code === 'failed' && (
            <PageFault
              title="This page did not load"
              text="Check your connection, then try again."
            />
          )}
        </RouteBoundary>
      </main>
      <Footer />
      <Notices />
    </>
  );
}
