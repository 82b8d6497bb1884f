import type { ModeId } from '../../../../scenes/kit/contract/entry';
import type { TuningValues } from '../../../../scenes/kit/tuning/schema';
import { SITE_ROOT } from '../../../lib/site-root';
import { SAVE_PATH, type FileUpdate } from './protocol';

/** Writes values to a game's tuning.json, and returns its contents. Throws the server's reason. */
export async function saveToProject(
  gameId: string,
  mode: ModeId,
  values: TuningValues,
): Promise<unknown> {
  const { file, problem } = await fetch(SITE_ROOT + SAVE_PATH + gameId, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ mode, values }),
  })
    .then((response) => response.json() as Promise<Partial<FileUpdate>>)
    .catch((): Partial<FileUpdate> => ({
      problem: 'The dev server did not answer. Is "npm run dev" still running?',
    }));
  if (problem) throw new Error(problem);
  return file;
}
