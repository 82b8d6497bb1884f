import { modeOf } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { RunResult, RunSetup } from '#kit/contract/run.ts';
import { firstBoard } from '#kit/levels/deal.ts';
import { isWordList } from '#kit/levels/spec.ts';
import { loadGame } from '#game/load-game.ts';
import { playBack, verifiedResult, type Watcher } from '#game/play-back.ts';
import { LoadError } from '#lib/late.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { openReplay, type OpenedReplay } from '#runs/replay/open-replay.ts';
import { identityOf } from '#variants/identity.ts';

/** A run that playback has borne out. */
export interface VerifiedRun extends OpenedReplay {
  readonly result: RunResult;
  /** It is on other values or levels than the game's present ones. */
  readonly tuned: boolean;
  /** Equal for runs of one game on the same rules. */
  readonly rules: string;
  /** Its seed. Absent where every seed deals the same words or cards, only in another order. */
  readonly course?: string;
}

export interface Refusal {
  readonly problem: string;
  readonly name?: string;
}

function dealsEverything(
  { levels: spec }: Playable,
  { levels, tuning, options }: RunSetup,
): boolean {
  if (!levels) return false;
  if (isWordList(levels)) return levels.deal === 'all';
  if (spec?.kind !== 'deck' || !('pairs' in levels) || levels.pairs.length === 0) return false;
  return firstBoard(levels.pairs, spec.room(tuning, options)).length === levels.pairs.length;
}

async function verify(replay: OpenedReplay, watcher: Watcher): Promise<VerifiedRun | Refusal> {
  const { game, name, score } = replay;
  const loaded = await loadGame(game);
  const fit = fitToGame(game, loaded.playable, replay.recording);
  if (!fit.ok) return { name, problem: fit.obstacle };
  const { recording, tuned } = fit;
  const reached = await playBack(loaded, recording, watcher);
  const result = verifiedResult({ recording, score }, reached);
  if (!result) return { name, problem: `Playback does not bear out its score of ${score}.` };

  const { setup, log } = recording;
  const comforts = modeOf(game, setup.mode).options?.filter(({ comfort }) => comfort) ?? [];
  const options = Object.fromEntries(
    Object.entries(setup.options).filter(([id]) => !comforts.some((one) => one.id === id)),
  );
  const identity = identityOf(loaded.playable, { ...setup, options });
  const rules = JSON.stringify([game.id, identity, setup.level, log.tuning]);
  const assisted = replay.assisted || result.assisted;
  const course = dealsEverything(loaded.playable, setup) ? undefined : setup.seed;
  return { ...replay, recording, assisted, result, tuned, rules, course };
}

/** Plays a replay back. Rejects only if it is aborted. */
export async function checkLink(code: string, watcher: Watcher): Promise<VerifiedRun | Refusal> {
  const replay = attempt(() => openReplay(code));
  if (replay instanceof ReplayError) {
    return { problem: replay.fault === 'unknown-game' ? replay.message : `${replay.title}.` };
  }
  return verify(replay, watcher).catch((error: unknown) => {
    watcher.signal?.throwIfAborted();
    const problem = error instanceof LoadError ? error.message : 'Playback fails.';
    return { name: replay.name, problem };
  });
}
