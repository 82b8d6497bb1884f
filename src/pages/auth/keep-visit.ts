import { keepBestReplay, recordFinish, recordVerdict } from '#account/storage/record-finish.ts';
import { accountOf } from '#account/user.ts';
import { userStore } from '#account/user-store.ts';
import { forgetRun, visitRuns } from '#account/visit.ts';
import { showNotice } from '#lib/notices.ts';
import { addressOf } from '#runs/record/address.ts';
import { rememberPlayed } from '#runs/record/last-played.ts';
import { encodeReplay } from '#runs/replay/codec.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { openReplay } from '#runs/replay/open-replay.ts';
import { savedProgress } from '#account/storage/accounts.ts';

/** Credits the visit's runs to the account that has just been entered in this tab. */
export function keepVisit(email: string): void {
  const name = userStore.read()?.username;
  for (const kept of visitRuns()) {
    const opened = attempt(() => openReplay(kept.replay));
    if (opened instanceof ReplayError) {
      const text = 'A score from this visit could not be kept: its run is damaged.';
      showNotice({ id: 'visit-damaged', text, sticky: true });
      forgetRun(kept);
      continue;
    }
    const { game, recording } = opened;
    const record = { ...kept.record, owner: accountOf(email), ownerName: name };
    const run = { record, recording, result: kept.result };
    const report = recordFinish(run);
    if (!report) return;
    recordVerdict(run, kept.verdict);
    rememberPlayed(record);
    if (report.newBest) void keepBestReplay(run, report, encodeReplay({ ...opened, name }));
    // Storage has said why, and the run stays on offer for the next sign-in.
    if (!savedProgress(email)) continue;
    forgetRun(kept);
    const link = { label: `Back to ${game.title}`, ...addressOf(game, record) };
    showNotice({ id: 'visit-kept', text: 'Your scores from this visit are saved.', link });
  }
}
