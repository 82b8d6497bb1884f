import { screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { renderApp } from '../harness/render';

vi.mock('#lib/games.ts', () => import('../catalogue/sample-games'));

const nav = () => within(screen.getByRole('navigation', { name: 'Main' }));
const region = (name) => within(screen.getByRole('region', { name }));
const link = (name, scope = screen) => scope.getByRole('link', { name });
const library = () => screen.findByRole('heading', { name: 'Game Library' });
const texts = (elements) => elements.map((element) => element.textContent);
const targets = (links) => links.map((element) => element.getAttribute('href'));

describe('Home', () => {
  it('leads to the library from the hero, Featured Games and the closing call', () => {
    renderApp('/');
    const closing = link('Play Now', region('One more round?'));
    const links = [link('Start Playing'), link('View All'), closing];
    expect(targets(links)).toEqual(['/games', '/games', '/games']);
    expect(document.title).toBe('GameBAR · Free browser games');
  });

  it('shows playable games in the hero and featured games below', () => {
    renderApp('/');
    const wall = within(screen.getByRole('list', { name: 'Jump straight in' }));
    expect(texts(wall.getAllByRole('link'))).toEqual(['Comet', 'Dune', 'Badger']);
    const featured = region('Featured Games').getAllByRole('heading', { level: 3 });
    expect(texts(featured)).toEqual(['Comet', 'Apple']);
  });

  it('states the four figures, and the footer calls them samples', () => {
    renderApp('/');
    expect(texts([...screen.getByRole('list', { name: 'GameBAR in figures' }).children])).toEqual([
      '100+ Games',
      '50K+ Active Players',
      '2M+ Games Played',
      '100 Daily Rewards',
    ]);
    expect(screen.getByRole('contentinfo')).toHaveTextContent('are sample values');
  });

  it('has five category tiles, each of which opens its category', async () => {
    const { user } = renderApp('/');
    const tiles = region('Browse by Category').getAllByRole('link');
    expect(texts(tiles)).toEqual([
      'Board & Puzzle 15 games',
      'Arcade & Action 25 games',
      'Brain & Memory 20 games',
      'Multiplayer 18 games',
      'Fun & Casual 22 games',
    ]);
    await user.click(tiles[1]);
    expect(await screen.findByText('Showing 2 games in Arcade & Action')).toBeVisible();
  });
});

describe('the navigation bar', () => {
  it('marks the current page, and hands the keyboard to a new one', async () => {
    const { user } = renderApp('/');
    expect(document.body).toHaveFocus();
    expect(link('GameBAR', nav())).toHaveAttribute('href', '/');
    expect(nav().getByRole('link', { current: 'page' })).toHaveTextContent('Home');
    await user.click(link('Games', nav()));
    await library();
    expect(nav().getByRole('link', { current: 'page' })).toHaveTextContent('Games');
    expect(screen.getByRole('main')).toHaveFocus();
  });

  it('holds typed text until Enter opens the library with it', async () => {
    const { user, url } = renderApp('/');
    await user.type(nav().getByPlaceholderText('Search games...'), ' 100% sand');
    expect(url()).toBe('/');
    await user.keyboard('{Enter}');
    expect(await screen.findByText('Showing 1 game for "100% sand"')).toBeVisible();
    expect(nav().getByRole('searchbox')).toHaveValue('');
  });

  it.each([
    ['its toggle', (user, toggle) => user.click(toggle)],
    ['Escape', (user) => user.keyboard('{Escape}')],
    ['a press outside', (user) => user.click(screen.getByRole('contentinfo'))],
    ['a link to the same page', (user) => user.click(link('Home', nav()))],
  ])('closes the mobile menu on %s', async (_how, close) => {
    const { user } = renderApp('/');
    const toggle = nav().getByLabelText('Menu');
    await user.click(toggle);
    expect(toggle).toHaveAttribute('aria-expanded', 'true');
    await close(user, toggle);
    expect(toggle).toHaveAttribute('aria-expanded', 'false');
  });

  it('can be skipped without losing the fragment', async () => {
    const { user, url } = renderApp('/#kept');
    await user.keyboard('{Tab}{Enter}');
    expect(screen.getByRole('main')).toHaveFocus();
    expect(url()).toBe('/#kept');
  });
});

it('answers an unknown route with a way back', async () => {
  renderApp('/no/such/page');
  expect(await screen.findByRole('heading', { name: 'Page not found' })).toBeVisible();
  expect(targets([link('Browse Games'), link('Back to Home')])).toEqual(['/games', '/']);
});
