import { modeOf } from '../../../scenes/kit/contract/modes';
import { findGame } from '../../lib/games';
import type { Party, Player, Round, TurnResult } from './party-store';

export interface RoundPlace {
  readonly player: Player;
  readonly result: TurnResult;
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

/**
 * A game's tie-break orders wins only. Between other runs it is no measure of skill: the lower time
 * would go to whoever crashed first.
 */
function beats(round: Round, one: TurnResult, other: TurnResult): boolean {
  if (one.score !== other.score) return one.score > other.score;
  const game = findGame(round.game);
  if (!game || one.outcome !== 'win' || other.outcome !== 'win') return false;
  const edge = one.tieBreak - other.tieBreak;
  return modeOf(game, round.mode).tieBreak.better === 'higher' ? edge > 0 : edge < 0;
}

/** Those who have played a round, in the order that they did. Equals share the higher place. */
export function placesIn(party: Party, roundIndex: number): RoundPlace[] {
  const round = party.rounds[roundIndex];
  return (round?.results ?? []).map((result, turnIndex, all) => {
    const ahead = all.filter((other) => round && beats(round, other, result)).length;
    const player = playerAt(party, roundIndex, turnIndex);
    return { player, result, place: ahead + 1, points: party.players.length - ahead };
  });
}

export function leadersOf(party: Party, roundIndex: number): RoundPlace[] {
  return placesIn(party, roundIndex).filter(({ place }) => place === 1);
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
