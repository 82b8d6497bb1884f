// The build runs this in Node, for each prerendered route.
import { StrictMode } from 'react';
import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { App } from './App';
import { lazyPageAt } from './pages';

/** A route as a first-time visitor sees it. Throws whatever a component threw. */
export async function renderRoute(route: string): Promise<string> {
  await lazyPageAt(`/${route.replace(/\?.*/, '')}`).load();
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <StrictMode>
      <StaticRouter location={`/${route}`}>
        <App />
      </StaticRouter>
    </StrictMode>,
    // React would otherwise move a large part to the end, and put it back with an inline script.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw errors[0];
  return new Response(prelude).text();
}
