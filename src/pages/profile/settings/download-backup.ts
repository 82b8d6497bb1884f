import { writeBackup } from '#account/backup/format.ts';
import { localDay } from '#lib/days.ts';
import type { Progress } from '#account/progress/schema.ts';
import { bestReplays } from '#account/storage/replays.ts';
import { downloadText } from '#ui/download-text.ts';
import { showNotice } from '#lib/notices.ts';
import { designsToExport } from '#variants/designs-file.ts';
import { SITE_SLUG } from '#lib/site.ts';

function warnNoReplays(): void {
  const text = 'This backup has your scores, but the browser would not let its replays be read.';
  showNotice({ id: 'backup-replays', text, sticky: true });
}

export async function downloadBackup(progress: Progress): Promise<void> {
  const now = Date.now();
  const name = progress.origin.username.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  const replays = await bestReplays(progress, undefined, warnNoReplays);
  const text = writeBackup(progress, replays, now, await designsToExport());
  const fileName = `${SITE_SLUG}-${name.slice(0, 30) || 'backup'}-${localDay(now)}.json`;
  downloadText(fileName, text, 'application/json');
}
