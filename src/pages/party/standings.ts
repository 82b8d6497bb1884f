import { modeOf } from '#kit/contract/modes.ts';
import { findGame } from '#lib/games.ts';
import { leadOver, type Ranked } from '#runs/ranking/compare.ts';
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

/** Easy loses a tie. */
function beats(round: Round, one: TurnResult, other: TurnResult): boolean {
  const ranked = (result: TurnResult): Ranked => ({
    score: countedScore(round, result),
    won: result.outcome === 'win',
    tieBreak: result.tieBreak,
  });
  const [own, theirs, game] = [ranked(one), ranked(other), findGame(round.game)];
  if (own.score === theirs.score && one.easy !== other.easy) return other.easy;
  return leadOver(own, theirs, game ? modeOf(game, round.mode).tieBreak.better : 'lower') > 0;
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
