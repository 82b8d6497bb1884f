import { expect, test } from 'vitest';
import { cardPictureId } from '#kit/levels/deck.ts';
import { levelsFileText, readLevelsFile } from '#kit/levels/file.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import { readImport } from '#pages/studio/share/read-import.ts';
import { coverOf } from '#variants/cover.ts';
import { completeVariant, fitVariant } from '#variants/fit.ts';
import { readVariant } from '#variants/format.ts';
import { openVariant, variantFragment } from '#variants/link.ts';
import stored from '../../fixtures/tune/variant-deck.json';
import { loadGame } from '../../harness/games';

const game = await loadGame('memory-cards');
const { entry, playable } = game;
const { pairs, levels } = stored.levels;
const fit = (changes) => fitVariant(entry, playable, readVariant({ ...stored, ...changes }));

async function coverFor(variant) {
  const skin = variant.look && (await loadSkin(playable, variant.look));
  const markup = await (await fetch(await coverOf(entry, playable, variant, skin))).text();
  const picture = new DOMParser().parseFromString(markup, 'image/svg+xml');
  return [...picture.querySelectorAll('text')].map(({ textContent }) => textContent);
}

test('a stored deck opens with its levels and pictures, and so does its link', async () => {
  const fragment = variantFragment(entry, completeVariant(entry, playable, readVariant(stored)));
  for (const opened of [fit(), openVariant(entry, playable, fragment.split('=')[1])]) {
    expect(opened.levels).toEqual(stored.levels);
    const art = (await loadSkin(playable, opened.look)).art(opened.tuning, {});
    expect(art[cardPictureId('dog', 0)].isOwn).toBe(true);
  }
});

test('the pairs are part of its identity, and their pictures are not', () => {
  expect(fit({ look: undefined }).info.id).toBe(fit().info.id);
  expect(fit({ levels: { pairs: pairs.slice(1), levels } }).info.id).not.toBe(fit().info.id);
});

test('a level is played on the deck beside it, or on snacks without one', () => {
  const run = game.start({ levels: fit().levels, level: 1, bot: 'expert' });
  expect(run.scene.table.cards.toSorted()).toEqual(pairs.flat().toSorted());
  expect(run.finish()).toMatchObject({ outcome: 'win', feats: { pairs: 2 } });
  expect(fit({ levels }).levels).toEqual({ levels });
  expect(game.start({ levels: { levels }, level: 1 }).scene.hasDeck).toBe(false);
});

test('deck.json is read back as it was saved, by the game and by Import', async () => {
  const text = levelsFileText({ pairs });
  expect(readLevelsFile(entry.id, playable.levels, JSON.parse(text))).toEqual({ pairs });
  const { change } = await readImport(entry, playable, 'classic', new File([text], 'deck.json'));
  expect(change.levels).toEqual({ pairs });
  expect(() => readLevelsFile(entry.id, playable.levels, { version: 1 })).toThrow(
    /^scenes\/memory-cards\/deck.json: pairs is/,
  );
});

test('its cover shows its own cards: the picture if there is one, and any text as text', async () => {
  expect(await coverFor(fit())).toEqual(expect.arrayContaining(['7 × 8', 'Hund']));
  expect(await coverFor(fit())).not.toContain('dog');
  expect(await coverFor(fit({ look: undefined }))).toContain('dog');
  const odd = [['<b>&', 'id="a"'], ...pairs];
  expect(await coverFor(fit({ levels: { pairs: odd } }))).toEqual(expect.arrayContaining(odd[0]));
});
