import { formatNumber } from '#lib/format-number.ts';
import { listNames } from './names';
import type { Turn } from './party';
import type { Party, Player } from './party-store';
import { leadersOf, percentCounted, placesIn, scoreToBeat, type RoundPlace } from './standings';

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** Follows a score, such as "takes the lead!" Missing for the first turn of a round. */
function describePlace(own: RoundPlace, places: RoundPlace[], isOver: boolean): string | undefined {
  const equals = places.filter((other) => other !== own && other.place === own.place);
  if (equals.length > 2) return `ties with ${equals.length} others.`;
  if (equals.length > 0) return `ties with ${listNames(equals.map(({ player }) => player))}.`;
  if (own.place > 1) return `is ${PLACES[own.place - 1]}.`;
  if (places.length > 1) return isOver ? 'comes first!' : 'takes the lead!';
  return undefined;
}

/** Such as "Time’s up! Ann scored 120 and takes the lead!" */
export function describeLastTurn(party: Party, roundIndex: number): string | undefined {
  const places = placesIn(party, roundIndex);
  const last = places.at(-1);
  if (!last) return undefined;
  const { player, result, score } = last;
  const counted = score === result.score ? '' : ` (${formatNumber(score)} after Easy)`;
  const place = describePlace(last, places, places.length === party.players.length);
  const tiesEasy = places.some(
    (other) => other.score === score && other.result.easy !== result.easy,
  );
  return [
    result.outcome === 'timeout' && 'Time’s up!',
    `${listNames([player])} scored ${formatNumber(result.score)}${counted}${place ? ` and ${place}` : '.'}`,
    tiesEasy && 'Easy loses a tie.',
  ]
    .filter(Boolean)
    .join(' ');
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
