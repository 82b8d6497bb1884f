import { FILE_EVENT, type FileNews } from './protocol';

const listeners = new Set<(news: FileNews) => void>();
import.meta.hot?.on(FILE_EVENT, (news: FileNews) => listeners.forEach((tell) => tell(news)));

/** Calls back whenever the dev server has looked at a tuning.json. A built site hears nothing. */
export function watchFiles(listener: (news: FileNews) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
