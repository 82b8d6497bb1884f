import { everyMode, startRun } from '../bot-runs';
import type { Measure } from '../report';
import { SMALL } from '../rig';

const TICKS = 900;

export const commits: Measure = async (rig, { games }) => {
  const total = { all: 0, unchanged: 0, frames: 0 };
  const offenders: string[] = [];
  await rig.visit({ viewport: SMALL }, async (page) => {
    for (const run of await everyMode(rig, games)) {
      await startRun(page, run);
      const frames = Math.min(TICKS, run.recording.ticks - 1);
      const { all, unchanged } = await page.evaluate(async (ticks) => {
        // The parts of the page that load after the first frame are not play.
        await probe.wait(10);
        probe.watchCommits();
        await probe.skipTo(ticks, 1);
        return probe.commits;
      }, frames);
      total.all += all;
      total.unchanged += unchanged;
      total.frames += frames;
      if (unchanged > 0) offenders.push(`${run.name}: ${unchanged}`);
    }
  });
  if (total.all === 0) throw new Error('React reported no commit, so its hook is not working.');
  const note = [`of ${total.all} commits in ${total.frames} frames`, ...offenders].join('; ');
  return [
    { name: 'React commits that change nothing', unit: '', value: total.unchanged, limit: 0, note },
  ];
};
