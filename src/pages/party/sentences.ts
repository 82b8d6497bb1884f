import { formatNumber } from '../../lib/format-number';
import { listNames } from './names';
import type { Turn } from './party';
import type { Party, Player } from './party-store';
import { leadersOf, percentCounted, placesIn, scoreToBeat } from './standings';

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** Such as "Time’s up! Ann scored 120 and takes the lead." */
export function describeLastTurn(party: Party, roundIndex: number): string | undefined {
  const places = placesIn(party, roundIndex);
  const last = places.at(-1);
  if (!last) return undefined;
  const { player, result, score, place } = last;
  const counts = score === result.score ? '' : ` on Easy, which counts as ${formatNumber(score)},`;
  const scored = `${result.outcome === 'timeout' ? 'Time’s up! ' : ''}${listNames([player])} scored ${formatNumber(result.score)}${counts}`;
  const equals = places.filter((other) => other !== last && other.place === place);
  if (equals.length > 2) return `${scored} and ties with ${equals.length} others.`;
  if (equals.length > 0)
    return `${scored} and ties with ${listNames(equals.map((each) => each.player))}.`;
  if (places.length === 1) return `${scored.replace(/,$/, '')}.`;
  if (place > 1) return `${scored} and is ${PLACES[place - 1]}.`;
  return `${scored} and ${places.length === party.players.length ? 'comes first' : 'takes the lead'}!`;
}

export function describeTarget(
  party: Party,
  { roundIndex, round, easy }: Turn,
  ghost: boolean,
): string {
  const [leader] = leadersOf(party, roundIndex);
  if (!leader) return 'You go first. Set the score to beat!';
  const { player, result } = leader;
  const isScaled = percentCounted(round, easy) !== percentCounted(round, result.easy);
  const target = `Score to beat: ${formatNumber(scoreToBeat(round, leader, easy))}, ${isScaled ? 'to pass' : 'by'} ${listNames([player])}${result.easy ? ' on Easy' : ''}.`;
  if (ghost) return `${target} You race their ghost.`;
  return round.ghost ? `${target} No ghost, since Easy changes the course.` : target;
}

/** Such as "Ann wins round 1!" or "Ann and Bo share the win!" */
export function describeWinners(
  party: Party,
  winners: readonly { player: Player }[],
  what: string,
): string {
  if (winners.length === party.players.length) return 'It’s a tie!';
  const names = listNames(winners.map(({ player }) => player));
  return winners.length === 1 ? `${names} wins ${what}!` : `${names} share the win!`;
}
