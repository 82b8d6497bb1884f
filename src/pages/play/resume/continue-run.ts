import type { GameEntry } from '../../../../scenes/kit/contract/entry';
import type { Recording } from '../../../../scenes/kit/contract/run';
import type { RunTicket } from '../../../runs/run-ticket';
import type { LoadedGame } from '../../../game/load-game';
import { fitToGame } from '../../../runs/fit-to-game';
import { attempt, ReplayError } from '../../../runs/format/faults';
import { openReplay } from '../../../runs/open-replay';
import { playBack } from '../../../game/play-back';
import { loadRace } from '../replay/load-race';
import type { SavedRun } from '../../../runs/saved-run';

export type Continued = { readonly ticket: RunTicket; readonly past: Recording };

/** Checks a saved run as it would a stranger's link, and makes sure that it plays out the same. */
export async function continueRun(
  game: GameEntry,
  loaded: LoadedGame,
  saved: SavedRun,
  account: string,
): Promise<Continued | 'damaged' | 'changed'> {
  const opened = attempt(() => openReplay(saved.replay));
  if (opened instanceof ReplayError || opened.game !== game) return 'damaged';
  const fit = fitToGame(game, loaded.playable, opened.recording);
  if (!fit.ok) return 'changed';
  const past = fit.recording;
  const reached = await playBack(loaded, past);
  if (reached.score !== opened.score || reached.ticks !== past.ticks) return 'changed';

  const { id, kind, seed, daily } = saved;
  const { mode, options, tuning } = past.setup;
  const race = saved.race ? await loadRace(game, loaded, saved.race) : undefined;
  const own = kind === 'unrecorded' ? tuning : undefined;
  const request = { mode, options, seed, daily, race, tuning: own };
  return { past, ticket: { id, kind, request, account } };
}
