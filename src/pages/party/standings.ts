import { modeOf } from '#kit/contract/modes.ts';
import { findGame } from '#lib/games.ts';
import type { Party, Player, Round, TurnResult } from './party-store';
import type { RoundRules } from './round-rules';

export interface RoundPlace {
  readonly player: Player;
  readonly result: TurnResult;
  /** The result's score as it counts. */
  readonly score: number;
  readonly place: number;
  readonly points: number;
}

export interface Standing {
  readonly player: Player;
  readonly place: number;
  readonly points: number;
}

/** Each round is opened by the next person along. */
export function playerAt({ players, first }: Party, roundIndex: number, turnIndex: number): Player {
  return players[(first + roundIndex + turnIndex) % players.length] as Player;
}

export const percentCounted = ({ easyPercent = 100 }: RoundRules, easy: boolean): number =>
  easy ? easyPercent : 100;

const countedScore = (round: Round, { score, easy }: TurnResult): number =>
  (score * percentCounted(round, easy)) / 100;

/**
 * Easy loses a tie. A game's tie-break orders wins only. Between other runs it is no measure of
 * skill: the lower time would go to whoever crashed first.
 */
function beats(round: Round, one: TurnResult, other: TurnResult): boolean {
  const lead = countedScore(round, one) - countedScore(round, other);
  if (lead !== 0) return lead > 0;
  if (one.easy !== other.easy) return other.easy;
  const game = findGame(round.game);
  if (!game || one.outcome !== 'win' || other.outcome !== 'win') return false;
  const edge = one.tieBreak - other.tieBreak;
  return modeOf(game, round.mode).tieBreak.better === 'higher' ? edge > 0 : edge < 0;
}

/** Those who have played a round, in the order that they did. Equals share the higher place. */
export function placesIn(party: Party, roundIndex: number): RoundPlace[] {
  const round = party.rounds[roundIndex];
  if (!round) return [];
  return round.results.map((result, turnIndex, all) => {
    const ahead = all.filter((other) => beats(round, other, result)).length;
    const player = playerAt(party, roundIndex, turnIndex);
    const score = countedScore(round, result);
    return { player, result, score, place: ahead + 1, points: party.players.length - ahead };
  });
}

export function leadersOf(party: Party, roundIndex: number): RoundPlace[] {
  return placesIn(party, roundIndex).filter(({ place }) => place === 1);
}

/** The leader's score in the terms of a player's own scoreboard, which Easy may scale. */
export function scoreToBeat(round: Round, { result }: RoundPlace, easy: boolean): number {
  const scaled = (result.score * percentCounted(round, result.easy)) / percentCounted(round, easy);
  return Math.floor(scaled);
}

/** Best first, by the points of the rounds that everyone has played. Equals share a place. */
export function standingsOf(party: Party): Standing[] {
  const places = party.rounds
    .map((_, index) => placesIn(party, index))
    .filter(({ length }) => length === party.players.length)
    .flat();
  const totals = party.players.map((player) => ({
    player,
    points: places.reduce((sum, each) => sum + (each.player === player ? each.points : 0), 0),
  }));
  return totals
    .map((own) => ({
      ...own,
      place: totals.filter(({ points }) => points > own.points).length + 1,
    }))
    .sort((one, other) => one.place - other.place);
}
