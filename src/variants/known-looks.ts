import type { Look } from '#kit/look/look.ts';
import { designStore } from './design-store';
import { variantsOf } from './shipped';
import { readShippedFile } from './shipped-file';

/** Where a picture that a link left out may be found: this device's designs, and a game's remixes. */
export async function knownLooks(gameId: string): Promise<(Look | undefined)[]> {
  const remixes = variantsOf(gameId).filter(({ remix }) => remix);
  // One that cannot be fetched must not stop a replay, which then says what is missing.
  const reading = remixes.map((listed) => readShippedFile(listed).catch(() => undefined));
  const [shipped] = await Promise.all([Promise.all(reading), designStore.load()]);
  return [...designStore.list.map(({ details }) => details), ...shipped].map((one) => one?.look);
}
