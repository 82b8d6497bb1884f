import type { ModeId } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { GameSession } from '#game/game-session.ts';
import { firstUncleared } from '#game/levels/is-level-open.ts';
import type { Keeper } from '#game/run/keeper.ts';
import { leadOver } from '#runs/ranking/compare.ts';
import { starsEarned, starsFor, type Stars } from '#runs/ranking/stars.ts';
import { countingOf } from '#runs/record/counting.ts';
import type { OpenedVariant } from '#variants/variant.ts';
import { tellParent } from './messages';
import { bestKey, playerStore, type Best } from './player-store';

/** Throws a message for the player. */
export type OpenVariant = (
  playable: Playable,
  mode: ModeId,
) => OpenedVariant | Promise<OpenedVariant>;

/** The best that each run had to beat, by the run's id, and whether it did. */
export const contests = new Map<string, { readonly best?: Best; readonly isBeaten: boolean }>();

function keepStars(byLevel: Record<string, Stars>): void {
  const earned = Object.entries(byLevel);
  if (earned.length === 0) return;
  playerStore.update((stored) => {
    const added = earned.map(([key, stars]) => [key, stars | (stored.stars[key] ?? 0)] as const);
    return { ...stored, stars: { ...stored.stars, ...Object.fromEntries(added) } };
  });
}

/** The bare player's keeper: its own bests and stars, and no accounts or saves. */
export function playerKeeper({ game, bus }: GameSession, variant?: OpenVariant): Keeper {
  return {
    owner: () => ({ owner: '' }),
    async openVariant(_game, playable, mode) {
      if (!variant) throw new Error('This game has no variant.');
      return variant(playable, mode);
    },
    // Whoever embeds a level means it to be played. The picker keeps the others locked.
    hasReached: async () => true,
    firstUncleared: async (terms, levels) =>
      firstUncleared(terms, levels, playerStore.read().stars),
    listen(controller) {
      let told: string | undefined;
      function tellOfStart(): void {
        const { record } = controller;
        if (!record || record.id === told) return;
        told = record.id;
        tellParent(record);
      }
      const stops = [
        bus.on('status', (status) => status === 'playing' && tellOfStart()),
        // A retry in play changes no status.
        bus.on('restart', ({ autoStart }) => autoStart && tellOfStart()),
      ];
      return () => stops.forEach((stop) => stop());
    },
    creditLevel: (record, level) => keepStars(starsFor(record, record.setup, [level])),
    async creditFinish(_playable, finish) {
      const { record, recording, result } = finish;
      keepStars(starsEarned(finish));
      tellParent(record, result);
      if (!countingOf(record).board) return;
      const key = bestKey(game, record, recording.setup);
      const { score, tieBreak, timed, outcome, unfinished } = result;
      const own = { score, tieBreak, timed, won: outcome === 'win' };
      const beats = (best?: Best): boolean =>
        !unfinished &&
        (!best || leadOver(own, best, modeOf(game, record.mode).tieBreak.better) > 0);
      const best = playerStore.read().bests[key];
      contests.set(record.id, { best, isBeaten: beats(best) });
      playerStore.update((stored) =>
        beats(stored.bests[key]) ? { ...stored, bests: { ...stored.bests, [key]: own } } : stored,
      );
    },
  };
}
