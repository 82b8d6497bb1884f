import { playGoldensInNode } from '../../scripts/build-lab';
import { readGoldens } from '../../scripts/goldens';
import { openLab } from './support/lab';
import { expect, test } from './support/test';

test('every golden run plays in Chromium as it did, to the state that Node reaches', async ({
  context,
}) => {
  const lab = await openLab(context);
  const inNode = playGoldensInNode();
  const goldens = readGoldens();
  expect(goldens.length).toBeGreaterThan(0);
  for (const { name, recording, played } of goldens) {
    // Playwright is slow to pass large objects, so they travel as text.
    const json = await lab.evaluate(
      (sent) => window.lab.playLink(JSON.parse(sent)).then(JSON.stringify),
      JSON.stringify(recording),
    );
    expect.soft(JSON.parse(json).played, name).toMatchObject(played);
    expect.soft(JSON.parse(json), name).toEqual(inNode[name]);
  }
});
