import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { encodeReplay } from '#runs/replay/codec.ts';
import { replayFileText } from '#runs/replay/file.ts';
import { loadGame } from '../../harness/games';
import { renderApp } from '../../harness/render';

async function played(id, choices) {
  const run = (await loadGame(id)).start({ seed: 'friday', ...choices });
  const result = run.finish();
  return { recording: run.scene.recording(), score: result.score, result };
}
const link = (replay, more) =>
  `https://example.com/replay/#${encodeReplay({ ...replay, ...more })}`;
const cells = (table) =>
  within(table)
    .getAllByRole('row')
    .slice(1)
    .map((row) => [...row.children].map((cell) => cell.textContent.trim()));

async function paste(text, button = 'Rank them') {
  fireEvent.change(await screen.findByLabelText('Paste a replay link'), {
    target: { value: text },
  });
  await act(async () => fireEvent.click(screen.getByRole('button', { name: button })));
}

test('a chat becomes a table for each course, and every run is verified and counted once', async () => {
  const [low, high, ...others] = await Promise.all(
    [{ bot: 'novice' }, {}, { seed: 'a' }, { seed: 'b' }, { tuning: { gravity: 0.45 } }].map(
      (more) => played('flappy-bird', { bot: 'regular', ...more }),
    ),
  );
  expect(high.score).toBeGreaterThan(low.score);
  const app = renderApp('/replay');
  await paste(
    [
      link(low, { name: '<b>Ada</b>', assisted: true }),
      link(high, { name: 'Bo' }),
      link(high, { name: 'Copycat' }),
      link(low, { name: 'Liar', score: 999 }),
      `Cy: ${link(low).slice(0, 90)}`,
      ...others.map((run) => `Di: ${link(run)}`),
    ].join('\n'),
  );
  await screen.findByText('Verified by playback: 5. Not counted: 2.');
  const [shared, apart, tuned] = screen.getAllByRole('table');
  expect(cells(shared).map((row) => row.slice(0, 3))).toEqual([
    ['1', 'Bo Also sent as Copycat', String(high.score)],
    ['2', '<b>Ada</b> Assisted', String(low.score)],
  ]);
  expect(apart.parentElement).toHaveTextContent('not ranked');
  expect(cells(apart).map(([name]) => name)).toContain('No name Line 6: Di:');
  expect(tuned.parentElement).toHaveTextContent('Own tuning');
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual(
    expect.arrayContaining([
      'Line 4 (Liar)Playback does not bear out its score of 999.',
      'Line 5: Cy: This replay was cut short.',
    ]),
  );

  await paste('no link here', 'Add');
  await screen.findByText(/^This is not a replay/);
  await paste(link(await played('flappy-bird', { bot: 'novice', seed: 'a' })), 'Add');
  await screen.findByText('Verified by playback: 6. Not counted: 2.');
  await app.user.click(screen.getByRole('link', { name: 'Watch: Bo' }));
  await screen.findByText('Verified');
  await act(async () => app.navigate(-1));
  await screen.findByText('Verified by playback: 6. Not counted: 2.');
});

test('files of one word list share a table whatever their order, with the words missed', async () => {
  const levels = { deal: 'all', afterMiss: 'continue', words: ['jazz', 'quiz', 'lynx', 'otter'] };
  const runs = await Promise.all(
    ['a', 'b', 'c'].map((seed) => played('hangman', { seed, levels, bot: 'novice' })),
  );
  const files = runs.map(
    (run, index) =>
      new File([replayFileText(encodeReplay({ ...run, name: `P${index}` }))], 'r.txt'),
  );
  renderApp('/replay');
  await screen.findByLabelText('Replay file');
  const dataTransfer = { types: ['Files'], files: [...files, new File(['hello'], 'notes.txt')] };
  await act(async () => fireEvent.drop(document.body, { dataTransfer }));
  await screen.findByText('Verified by playback: 3. Not counted: 1.');
  const missed = Object.fromEntries(
    cells(screen.getByRole('table')).map((row) => [row[1], row[4]]),
  );
  expect(runs.some(({ result }) => result.missed?.length)).toBe(true);
  runs.forEach(({ result }, index) =>
    expect(missed[`P${index}`]).toBe(result.missed?.join(', ') || 'None'),
  );
  expect(screen.getByText('notes.txt').closest('li')).toHaveTextContent('This is not a replay');
});

test('a deck that is dealt whole is one course, whatever the seed', async () => {
  const levels = { pairs: ['1', '2', '3'].map((n) => [`${n} × 2`, `=${n * 2}`]) };
  const runs = await Promise.all(
    ['a', 'b'].map((seed) => played('memory-cards', { seed, levels, bot: 'novice' })),
  );
  renderApp('/replay');
  await paste(runs.map((run) => link(run)).join('\n'));
  await screen.findByText(/^Verified by playback: 2/);
  expect(cells(screen.getByRole('table'))[0][0]).toBe('1');
});
