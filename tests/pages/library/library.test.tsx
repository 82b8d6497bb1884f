import { act, screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { deviceStore } from '#device/device-store.ts';
import { LibraryPage } from '#pages/library/LibraryPage.tsx';
import { renderInPortal } from '../../harness/render';

vi.mock('#lib/games.ts', () => import('../../catalogue/sample-games'));

const open = (search = '') => renderInPortal(<LibraryPage />, `/games${search}`);
const titles = () => [...document.querySelectorAll('article h2')].map((title) => title.textContent);
const card = (name) => within(screen.getByRole('article', { name }));
const button = (name) => screen.getByRole('button', { name });
const resultLine = () => screen.getByRole('status').textContent;

describe('the library', () => {
  it('opens on every game, featured first and playable before coming soon', () => {
    open();
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Game Library');
    expect(screen.getByText(/^4 games/)).toBeVisible();
    expect(resultLine()).toBe('Showing 4 games');
    expect(titles()).toEqual(['Comet', 'Apple', 'Dune', 'Badger']);
    expect(document.title).toBe('Game Library · GameBAR');
  });

  it.each([
    ['Most Popular', 'popular', ['Apple', 'Dune', 'Comet', 'Badger']],
    ['Highest Rated', 'rating', ['Dune', 'Apple', 'Comet', 'Badger']],
    ['A-Z', 'alphabetical', ['Apple', 'Badger', 'Comet', 'Dune']],
  ])('sorts by %s', async (label, value, order) => {
    const { user, url } = open();
    await user.selectOptions(screen.getByLabelText('Sort by'), label);
    expect(titles()).toEqual(order);
    expect(url()).toBe(`/games?sort=${value}`);
  });

  it('takes sort=newest to mean A-Z', () => {
    open('?sort=newest');
    expect(screen.getByLabelText('Sort by')).toHaveDisplayValue('A-Z');
  });

  it.each([
    ['a title', 'cOM', ['Comet']],
    ['descriptions and tags', 'SPACE', ['Comet', 'Badger']],
    ['a tag that the card does not show', 'zodiac', ['Comet']],
    ['a word followed by a space', 'dune ', ['Dune']],
    ['a bracket', '(', ['Dune']],
    ['a percent sign', '%', ['Dune']],
    ['no pattern', '.*', []],
    ['no markup', '<b>', []],
  ])('search finds %s', async (_what, text, found) => {
    const { user, url } = open();
    await user.type(screen.getByRole('searchbox'), text);
    expect(titles()).toEqual(found);
    expect(resultLine()).toBe(
      `Showing ${found.length === 1 ? '1 game' : `${found.length} games`} for "${text.trim()}"`,
    );
    expect(new URL(url(), 'http://localhost').searchParams.get('q')).toBe(text);
  });

  it('filters by category, together with the search', async () => {
    const { user, url } = open('?q=space');
    await user.click(button('Board & Puzzle'));
    expect(titles()).toEqual(['Badger']);
    expect(resultLine()).toBe('Showing 1 game for "space" in Board & Puzzle');
    expect(button('Board & Puzzle')).toBePressed();
    expect(url()).toBe('/games?q=space&category=board-puzzle');
    await user.click(button('All'));
    expect(url()).toBe('/games?q=space');
  });

  it.each(['brain-memory', 'Brain+%26+Memory'])('reads category=%s', (category) => {
    open(`?category=${category}`);
    expect(titles()).toEqual(['Apple']);
  });

  it('falls back to the defaults on nonsense parameters', () => {
    open('?category=__proto__&sort=constructor&view=%E0%A4%A&other=1');
    expect(titles()).toEqual(['Comet', 'Apple', 'Dune', 'Badger']);
    expect(button('All')).toBePressed();
    expect(button('Grid view')).toBePressed();
  });

  it('switches to rows with a Play button', async () => {
    const { user, url } = open();
    await user.click(button('List view'));
    expect(card('Dune').getByRole('link', { name: 'Play' })).toHaveAttribute('href', '/games/dune');
    expect(url()).toBe('/games?view=list');
  });

  it('clears the search and category, and keeps the sort and view', async () => {
    const { user, url } = open('?q=nothing&category=fun-casual&sort=rating&view=list');
    expect(screen.getByRole('heading', { name: 'No games found' })).toBeVisible();
    expect(screen.getByText('Try adjusting your search or filter criteria')).toBeVisible();
    expect(screen.getByRole('link')).toHaveTextContent('Make Your Own');
    await user.click(button('Clear Filters'));
    expect(url()).toBe('/games?sort=rating&view=list');
    expect(screen.getByRole('searchbox')).toHaveValue('');
    expect(screen.getByRole('status')).toHaveFocus();
    expect(titles()).toHaveLength(4);
  });

  it('offers the party and the two-player games before the empty Multiplayer category', () => {
    open('?category=multiplayer');
    expect(screen.getByText('No games found')).toBeVisible();
    expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
      '/tune/dune',
      '/party',
      '/games/comet?mode=deluxe&players=2',
    ]);
  });

  it('follows a link and Back, and typing adds no history', async () => {
    const { user, navigate } = open('?q=comet');
    await act(() => navigate('/games?q=du'));
    await user.type(screen.getByRole('searchbox'), 'ne');
    expect(titles()).toEqual(['Dune']);
    await act(() => navigate(-1));
    expect(screen.getByRole('searchbox')).toHaveValue('comet');
    expect(titles()).toEqual(['Comet']);
  });
});

describe('a game card', () => {
  it('shows every specified field, and only three tags', () => {
    open();
    const comet = card('Comet');
    const fields = ['Featured', 'Hard', '4.0', '15.4K plays', 'React', 'Dodge the rocks.'];
    for (const text of [...fields, 'Arcade & Action', '2-5 min']) {
      expect(comet.getByText(text)).toBeVisible();
    }
    expect(comet.getByRole('presentation')).toHaveAttribute('src', '/art.svg');
    expect(comet.getByRole('list', { name: 'Tags' })).toHaveTextContent(/^spaceretroquick$/);
    const link = comet.getByRole('link', { name: 'Play Now', description: 'Comet' });
    expect(link).toHaveAttribute('href', '/games/comet');
  });

  it('tells games apart by players, Featured and Coming Soon', () => {
    open();
    expect(card('Comet').getByLabelText('One or two players')).toHaveClass('lucide-users');
    expect(card('Dune').getByLabelText('One player')).toHaveClass('lucide-user');
    expect(card('Dune').queryByText('Featured')).toBeNull();
    expect(card('Apple').getByText('Coming Soon')).toBe(screen.getByText('Coming Soon'));
  });

  it('is marked as soon as its game is a favourite', () => {
    open();
    expect(screen.queryByLabelText('Favourite')).toBeNull();
    act(() => void deviceStore.update((device) => ({ ...device, favourites: ['dune', 'gone'] })));
    expect(card('Dune').getByLabelText('Favourite')).toBe(screen.getByLabelText('Favourite'));
  });
});
