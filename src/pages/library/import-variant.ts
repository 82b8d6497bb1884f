import { showValue } from '../../../scenes/kit/tuning/check';
import { findGame } from '../../lib/games';
import { showNotice } from '../../lib/notices';
import { completeVariant } from '../../runs/fit-variant';
import { addVariant, keptMessage } from '../../runs/my-variants';
import { readJsonFile } from '../../runs/variant-file';
import { MAX_VARIANT_NAME, readVariant } from '../../runs/variant-format';

/** Adds a file's variant to My variants. Throws a message that names the file and the fault. */
export async function importVariant(file: File): Promise<void> {
  const variant = await readJsonFile(file, async (json) => {
    const read = readVariant(json);
    const game = findGame(read.game);
    if (!game) throw new Error(`game is ${showValue(read.game)}, but there is no such game here.`);
    const name = read.name || file.name.replace(/\.json$/i, '').slice(0, MAX_VARIANT_NAME);
    return completeVariant(game, (await game.load()).default, readVariant({ ...read, name }));
  });
  showNotice({ id: 'variant-kept', text: keptMessage(addVariant(variant)) });
}
