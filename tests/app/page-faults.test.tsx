import { act, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LAZY_PAGES } from '#app/pages.ts';
import { reloadOnce } from '#lib/reload-once.ts';
import { RouteBoundary } from '#app/RouteBoundary.tsx';
import { renderApp } from '../harness/render';

let reload;

beforeEach(() => {
  reload = vi.fn();
  vi.stubGlobal('location', { pathname: '/auth', origin: location.origin, reload });
  // React logs every error that a boundary catches.
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function openMissingPage(whileLoading = () => {}) {
  let reject;
  const promise = new Promise((_resolve, fail) => (reject = fail));
  vi.spyOn(LAZY_PAGES['/auth'], 'load').mockReturnValue(promise);
  const app = renderApp('/auth');
  await act(async () => whileLoading(app));
  await act(async () => reject(new TypeError('Failed to fetch')));
}

it('reloads for a missing chunk, and shows no error meanwhile', async () => {
  await openMissingPage();
  expect(reload).toHaveBeenCalledOnce();
  expect(screen.getByRole('progressbar')).toBeInTheDocument();
  expect(screen.queryByRole('alert')).toBeNull();
});

it('offers Retry when the one reload did not help', async () => {
  reloadOnce();
  await openMissingPage();
  expect(reload).toHaveBeenCalledOnce();
  expect(screen.getByRole('alert')).toHaveTextContent('This page did not load');
  screen.getByRole('button', { name: 'Retry' }).click();
  expect(reload).toHaveBeenCalledTimes(2);
});

it('does not reload under someone who has moved on', async () => {
  await openMissingPage(({ navigate }) => navigate('/'));
  expect(reload).not.toHaveBeenCalled();
});

it.each([
  ['offline', () => vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false)],
  ['with nowhere to keep the guard', () => vi.stubGlobal('sessionStorage', undefined)],
])('does not reload %s', (_when, arrange) => {
  arrange();
  expect(reloadOnce()).toBe(false);
  expect(reload).not.toHaveBeenCalled();
});

it('names the fault of a page that throws, and forgets it on the next page', () => {
  function Broken() {
    throw new Error('out of coins');
  }
  const { rerender } = render(
    <RouteBoundary path="/a">
      <Broken />
    </RouteBoundary>,
  );
  expect(screen.getByRole('alert')).toHaveTextContent(/Something went wrong.*out of coins/);
  rerender(<RouteBoundary path="/b">Next page</RouteBoundary>);
  expect(screen.getByText('Next page')).toBeVisible();
});
