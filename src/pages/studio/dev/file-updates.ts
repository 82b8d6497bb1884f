import { FILE_EVENT, type FileUpdate } from './protocol';

const listeners = new Set<(update: FileUpdate) => void>();
import.meta.hot?.on(FILE_EVENT, (update: FileUpdate) => listeners.forEach((tell) => tell(update)));

/** Calls back whenever the dev server has looked at a game's file. A built site hears nothing. */
export function watchFiles(listener: (update: FileUpdate) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
