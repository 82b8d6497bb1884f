import { showValue } from '#kit/tuning/check.ts';
import { findGame } from '#lib/games.ts';
import { showNotice } from '#lib/notices.ts';
import { completeVariant } from '#variants/fit.ts';
import { importDesignsFile, isDesignsFile } from '#variants/designs-file.ts';
import { checkLookNames } from '#variants/look-names.ts';
import { isHtmlFile, readExportedGame } from '#variants/exported/read.ts';
import { keepVariant } from '#variants/my-variants.ts';
import { readJsonFile } from '#variants/file.ts';
import { readVariant } from '#variants/format.ts';
import { MAX_VARIANT_NAME } from '#variants/variant.ts';

/** Adds a file's variant, or its designs, to My variants. Throws a message that names the file and the fault. */
export async function importVariant(file: File): Promise<void> {
  if (await isHtmlFile(file)) {
    const { variant, seed } = await readExportedGame(file);
    if (seed) {
      const text = `The file played on the seed “${seed.slice(0, 100)}”. To keep that course, fix it again under Run in the studio.`;
      showNotice({ id: 'imported-seed', text, sticky: true });
    }
    return keepVariant(variant);
  }
  if (await isDesignsFile(file)) {
    return showNotice({ id: 'variant-kept', text: await importDesignsFile(file) });
  }
  const variant = await readJsonFile(file, async (json) => {
    const read = readVariant(json);
    const game = findGame(read.game);
    if (!game) throw new Error(`game is ${showValue(read.game)}, but there is no such game here.`);
    const name = read.name || file.name.replace(/\.json$/i, '').slice(0, MAX_VARIANT_NAME);
    const { default: playable } = await game.load();
    await checkLookNames(game, playable, read);
    return completeVariant(game, playable, readVariant({ ...read, name }));
  });
  await keepVariant(variant);
}
