import type { GameEntry } from '#kit/contract/entry.ts';
import type { LoadedGame } from '../load-game';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { openReplay } from '#runs/replay/open-replay.ts';
import { playBack, verifiedResult } from '../play-back';
import type { Race } from '#runs/ranking/race.ts';

/** Nothing unless the text holds a run of this game that playback bears out. */
export async function loadRace(
  game: GameEntry,
  loaded: LoadedGame,
  text: string,
  signal?: AbortSignal,
): Promise<Race | undefined> {
  const opened = attempt(() => openReplay(text));
  if (opened instanceof ReplayError || opened.game !== game) return undefined;
  const fit = fitToGame(game, loaded.playable, opened.recording);
  if (!fit.ok) return undefined;
  const { recording } = fit;
  const result = verifiedResult(opened, await playBack(loaded, recording, { signal }));
  if (!result) return undefined;
  const { code, name, variant } = opened;
  return { code, name, recording, result, variant, assisted: opened.assisted || result.assisted };
}
