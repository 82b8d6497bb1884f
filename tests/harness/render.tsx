import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createStore, Provider } from 'jotai';
import { StrictMode, useEffect } from 'react';
import { MemoryRouter, useLocation, useNavigate } from 'react-router-dom';
import { App } from '#app/App.tsx';
import { JumpBackIn } from '#app/pages.ts';

// As the app does, so that Home is there at once.
await JumpBackIn.load();

/** Renders anything with a fresh Jotai store and a memory router. */
export function renderInPortal(children, path = '/', store = createStore()) {
  const router = {};
  function RouterProbe() {
    const location = useLocation();
    const navigate = useNavigate();
    useEffect(() => void Object.assign(router, { location, navigate }));
    return null;
  }
  const view = render(
    <StrictMode>
      <Provider store={store}>
        <MemoryRouter initialEntries={[path]} useTransitions={false}>
          <RouterProbe />
          {children}
        </MemoryRouter>
      </Provider>
    </StrictMode>,
  );
  return {
    ...view,
    store,
    user: userEvent.setup({ delay: null }),
    url: () => router.location.pathname + router.location.search + router.location.hash,
    navigate: (to, options) => router.navigate(to, options),
  };
}

/** The whole portal at a path. Every page but Home is lazy: wait for it with `findBy…`. */
export function renderApp(path = '/', store = createStore()) {
  return renderInPortal(<App />, path, store);
}
