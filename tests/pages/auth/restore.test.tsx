import { fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { allStored, fixture, putUser, stored } from '../../account/support';
import { renderApp } from '../../harness/render';

vi.mock('#lib/games.ts', () => import('../../account/sample-games'));

afterEach(() => void vi.restoreAllMocks());

async function choose(text) {
  fireEvent.change(await screen.findByLabelText('Backup file'), {
    target: { files: [new File([text], 'backup.json')] },
  });
}

function launchInstalled() {
  const real = window.matchMedia;
  vi.spyOn(window, 'matchMedia').mockImplementation((query) =>
    query.includes('standalone') ? { matches: true } : real(query),
  );
  return renderApp('/');
}

it('points an installed app with empty storage to Restore, which signs the account in', async () => {
  launchInstalled();
  fireEvent.click(await screen.findByText('Restore'));
  await choose(fixture('backup-v1.json'));
  await screen.findByText('Restore Backup');
  expect(allStored()).toEqual({});
  fireEvent.click(screen.getByText('Restore'));
  await screen.findByText('Start Playing');
  expect(screen.getByText('Backup restored.')).toBeVisible();
  expect(stored('gamebar_user')).toEqual(JSON.parse(fixture('user.json')));
});

it('leaves alone an installed app that has data', async () => {
  putUser();
  launchInstalled();
  await screen.findByText('Start Playing');
  expect(screen.queryByText('Restore')).toBeNull();
});

it('refuses a wrong file with its cause', async () => {
  renderApp('/auth');
  await choose('name,score');
  expect(await screen.findByRole('alert')).toHaveTextContent('not JSON. Nothing was changed.');
  expect(allStored()).toEqual({});
});
