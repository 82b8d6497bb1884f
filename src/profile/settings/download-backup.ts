import { writeBackup } from '../../account/backup/format';
import { localDay } from '../../account/days';
import type { Progress } from '../../account/progress/schema';
import { bestReplays } from '../../account/storage/replays';

/** Safari reads the file only after the player has confirmed the download. */
const KEEP_URL_MS = 60_000;

export function downloadBackup(progress: Progress): void {
  const now = Date.now();
  const name = progress.origin.username.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  const text = writeBackup(progress, bestReplays(progress), now);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `gamebar-${name.slice(0, 30) || 'backup'}-${localDay(now)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
