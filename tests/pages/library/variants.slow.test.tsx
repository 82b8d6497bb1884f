import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { findGame, GAMES } from '#lib/games.ts';
import { currentNotices } from '#lib/notices.ts';
import { SHIPPED_VARIANTS } from '#variants/shipped.ts';
import { LibraryPage } from '#pages/library/LibraryPage.tsx';
import { openVariant } from '#variants/link.ts';
import { renderInPortal } from '../../harness/render';
import { fixture } from '../studio/support';

const open = (search = '') => renderInPortal(<LibraryPage />, `/games${search}`);
const names = (shelf) =>
  [...document.querySelectorAll(`#${shelf} h3`)].map((one) => one.textContent);
const remixes = SHIPPED_VARIANTS.filter(({ remix }) => remix);

describe('the shelf of remixes', () => {
  test('is below the games, which keep their count, and leaves out Easy and the like', () => {
    open();
    expect(screen.getByRole('status')).toHaveTextContent(`Showing ${GAMES.length} games`);
    expect(names('remixes')).toEqual(remixes.map(({ name }) => name));
    expect(names('remixes')).not.toContain('Sprint');
    for (const { game, slug, name } of remixes) {
      const { pathname, search } = screen.getByText(name, { selector: 'a' });
      expect([pathname, new URLSearchParams(search).get('variant')]).toEqual([
        `/games/${game}`,
        slug,
      ]);
    }
  });

  test('is whole under Fun & Casual, and follows a search', async () => {
    const { user } = open('?category=fun-casual');
    expect(screen.getByText('No games found')).toBeVisible();
    expect(names('remixes').length).toBeGreaterThanOrEqual(8);
    await user.type(screen.getByRole('searchbox'), remixes[0].description.slice(0, 30));
    expect(names('remixes')).toEqual([remixes[0].name]);
  });
});

test.each([
  ['q=pac-man', '/games/pacman'],
  ['q=tic-tac-toe', '/games/tic-tac-toe'],
  ['q=arcade', '/games/car-racing'],
  ['q=two+player', '/games/pong?mode=deluxe&players=2'],
  ['q=party', '/party'],
  ['q=easy', '/games/pong?variant=easy'],
  ['q=sprint', '/games/tetris?variant=sprint&preview=1'],
  ['category=multiplayer', '/party'],
  ['category=fun-casual', '/games/pong?variant=curveball&mode=deluxe'],
])('?%s finds %s, before any empty state', (query, path) => {
  open(`?${query}`);
  const link = [...document.links].find((one) => one.getAttribute('href') === path);
  const after = screen.queryByText('No games found') ?? screen.getByText('My variants');
  expect(link.compareDocumentPosition(after)).toBe(Node.DOCUMENT_POSITION_FOLLOWING);
});

describe('My variants', () => {
  const upload = (user, text, name = 'mine.json') =>
    user.upload(screen.getByLabelText('Variant file'), new File([text], name));

  test('lists what is stored and the released presets, as links that play them', async () => {
    localStorage.setItem('gamebar_variants', fixture('my-variants-v1.json'));
    localStorage.setItem('gamebar_tuning', fixture('store-v1.json'));
    open();
    await screen.findByText('Moon');
    expect(names('my-variants')).toEqual(['Untitled', 'Duel', 'Quick', 'Moon']);
    expect(screen.getByText('Against <b>Hard</b>')).toBeVisible();
    const pong = findGame('pong');
    const code = screen.getByText('Duel').hash.split('=')[1];
    expect(openVariant(pong, (await pong.load()).default, code)).toMatchObject({
      options: { opponent: 'hard' },
      tuning: { endDelay: 500 },
      info: { name: 'Duel', difficulty: 'Hard' },
    });
  });

  test('shows a variant in its own colours', async () => {
    const game = findGame('flappy-bird');
    const { palette } = (await game.load()).default.tuningFile;
    const svg = `<svg fill="${palette.skyColor}" stroke="#123456"/>`;
    vi.spyOn(window, 'fetch').mockImplementation(async () => new Response(svg));
    const variants = [{ game: game.id, name: 'Night', values: { skyColor: '#010203' } }];
    localStorage.setItem('gamebar_variants', JSON.stringify({ version: 1, variants }));
    open();
    const picture = (await screen.findByText('Night')).closest('li').querySelector('img');
    await waitFor(() =>
      expect(decodeURIComponent(picture.src)).toContain('fill="#010203" stroke="#123456"'),
    );
  });

  test('renames, duplicates, and deletes with Undo', async () => {
    localStorage.setItem('gamebar_variants', fixture('my-variants-v1.json'));
    const { user } = open();
    const shows = (...wanted) => waitFor(() => expect(names('my-variants')).toEqual(wanted));
    await user.click(await screen.findByLabelText('More for Duel'));
    await user.type(screen.getByLabelText('Rename'), 's');
    await shows('Duels');
    await user.click(screen.getByText('Duplicate'));
    await shows('Duels copy', 'Duels');
    await user.click(screen.getByLabelText('More for Duels'));
    await user.click(screen.getByText('Delete'));
    await shows('Duels copy');
    currentNotices().at(-1).action.run();
    await shows('Duels', 'Duels copy');
  });

  test('imports a released export under the name of its file, and refuses a bad file', async () => {
    const { user } = open();
    await upload(user, fixture('export-v1.json'), 'Night flight.json');
    await screen.findByText('Night flight');
    await upload(user, fixture('export-v1.json').replace('flappy-bird', 'chess'));
    const shelf = within(document.querySelector('#my-variants'));
    expect(await shelf.findByRole('alert')).toHaveTextContent(
      'mine.json: game is "chess", but there is no such game here.',
    );
    expect(names('my-variants')).toEqual(['Night flight']);
  });
});
