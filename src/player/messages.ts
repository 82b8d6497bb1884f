import type { RunResult } from '#kit/contract/run.ts';
import type { RunSummary } from '#runs/record/record.ts';

/** Tells the page round the frame of a run's start or, with a result, its finish. docs/shipping.md has the shape. */
export function tellParent(record: RunSummary, result?: RunResult): void {
  const message = {
    source: 'gamebar',
    type: result ? 'finish' : 'start',
    game: record.gameId,
    mode: record.mode,
    level: record.level,
    ...(result && { score: result.score, outcome: result.outcome, assisted: record.assisted }),
  };
  // Any site may frame the player, and nothing here is about the person.
  window.parent.postMessage(message, '*');
}
