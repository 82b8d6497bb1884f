import * as v from 'valibot';
import { currentAccount } from '#account/current-account.ts';
import { KEPT_RUN_VERSION } from '#account/kept-run.ts';
import { verdictSchema } from '#account/progress/finish.ts';
import { keepBestReplay, recordFinish, recordVerdict } from '#account/storage/record-finish.ts';
import { userStore } from '#account/user-store.ts';
import { formatNumber } from '#lib/format-number.ts';
import { showNotice } from '#lib/notices.ts';
import { encodeReplay } from '#runs/replay/codec.ts';
import { formatTime } from '#runs/ranking/format-result.ts';
import { rememberPlayed } from '#runs/record/last-played.ts';
import { openReplay } from '#runs/replay/open-replay.ts';
import { addressOf } from '#runs/record/address.ts';
import { count, summarySchema } from '#runs/record/schema.ts';

const levelSchema = v.object({
  number: count,
  cleared: v.boolean(),
  ticks: count,
  par: count,
  score: count,
  livesLost: count,
  lostAt: v.array(v.object({ x: v.number(), y: v.number() })),
});

const stateSchema = v.object({
  version: v.literal(KEPT_RUN_VERSION),
  kept: v.object({
    record: summarySchema,
    replay: v.string(),
    verdict: v.optional(verdictSchema, {}),
    result: v.looseObject({
      outcome: v.picklist(['win', 'loss', 'draw', 'timeout']),
      reason: v.string(),
      score: count,
      ticks: count,
      tieBreak: v.number(),
      timed: v.optional(v.boolean()),
      feats: v.record(v.string(), v.number()),
      assisted: v.boolean(),
      levels: v.optional(v.array(levelSchema)),
    }),
  }),
});

/** Credits a visitor's run to whoever has just signed in, and returns its id. Throws if it is damaged. */
export function keepRun(state: unknown): string {
  const { record, result, replay, verdict } = v.parse(stateSchema, state).kept;
  const { game, ...opened } = openReplay(replay);
  const name = userStore.read()?.username;
  const owned = { ...record, owner: currentAccount(), ownerName: name };
  const run = { record: owned, recording: opened.recording, result };
  const report = recordFinish(run);
  recordVerdict(run, verdict);
  rememberPlayed(owned);
  if (report?.newBest) void keepBestReplay(run, report, encodeReplay({ ...opened, name }));
  const what = result.timed
    ? `time of ${formatTime(result.tieBreak)}`
    : `score of ${formatNumber(result.score)}`;
  showNotice({
    id: 'run-kept',
    text: `Your ${what} in ${game.title} is saved.`,
    link: { label: `Back to ${game.title}`, ...addressOf(game, record) },
  });
  return record.id;
}
