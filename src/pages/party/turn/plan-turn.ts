import type { GameEntry } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { Recording } from '#kit/contract/run.ts';
import type { RunPlan } from '#kit/host/bus.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import type { LoadedGame } from '#game/load-game.ts';
import { showNotice } from '#lib/notices.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { loadShippedVariant } from '#variants/shipped-file.ts';
import type { Turn } from '../party';
import type { Party } from '../party-store';
import { EASY_SLUG } from '../round-rules';
import { leadersOf } from '../standings';

function recordingOf(game: GameEntry, playable: Playable, code: string): Recording | undefined {
  const replay = attempt(() => decodeReplay(code));
  if (replay instanceof ReplayError || replay.recording.setup.gameId !== game.id) return undefined;
  const fit = fitToGame(game, playable, replay.recording);
  return fit.ok ? fit.recording : undefined;
}

/** Easy changes the course, so a ghost from the other setting would pass through walls. */
export function hasGhost(party: Party, { roundIndex, easy }: Turn): boolean {
  return party.ghost !== undefined && leadersOf(party, roundIndex)[0]?.result.easy === easy;
}

/** The turn from its start, or from its save. Missing if that save cannot be played. */
export async function planTurn(
  game: GameEntry,
  { runtime, playable }: LoadedGame,
  party: Party,
  turn: Turn,
): Promise<RunPlan | undefined> {
  const { mode, seed, seconds, values, easyOptions } = turn.round;
  const { ghost = '', saved } = party;
  const rival = hasGhost(party, turn) ? recordingOf(game, playable, ghost) : undefined;
  const terms = { rival, tickLimit: seconds * TICKS_PER_SECOND };
  if (saved) {
    const past = recordingOf(game, playable, saved.replay);
    return past && { ...terms, setup: past.setup, past };
  }
  const easy = !turn.easy
    ? undefined
    : easyOptions
      ? { options: easyOptions }
      : await loadShippedVariant(game, playable, EASY_SLUG, mode);
  const setup = runtime.setupFor(game, playable, { ...easy, mode, seed });
  const checked = checkTuning(playable.schema, mode, values ?? {}, setup.tuning);
  if (checked.ok) return { ...terms, setup: { ...setup, tuning: checked.values } };
  showNotice({
    id: 'party-values',
    text: `This round is played on the usual values. ${checked.problems[0]?.message}`,
  });
  return { ...terms, setup };
}
