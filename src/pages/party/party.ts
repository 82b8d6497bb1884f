import type { RunResult } from '#kit/contract/run.ts';
import { Random } from '#kit/run/random.ts';
import { displayNames } from './names';
import type { Choices, Party, Player, Round } from './party-store';
import { hasEasy, PARTY_GAMES, type RoundRules } from './round-rules';
import { leadersOf, playerAt } from './standings';

export interface Turn {
  /** Differs for every turn of every party. */
  readonly id: string;
  readonly roundIndex: number;
  readonly round: Round;
  readonly player: Player;
  /** The player takes Easy, and this round has it. */
  readonly easy: boolean;
}

/** The picked games in their order, then random ones until there are enough. */
export function fillRounds({ games, roundCount }: Choices, seed: string): RoundRules[] {
  const all = PARTY_GAMES.map(({ rules }) => rules);
  const picked = games.flatMap((id) => all.filter(({ game }) => game === id));
  return [...new Set([...picked, ...new Random(seed).shuffled(all)])].slice(0, roundCount);
}

export function newParty(choices: Choices, seed: string, first = 0): Party {
  const names = displayNames(choices.players.map(({ name }) => name));
  return {
    players: choices.players.map(({ easy }, index) => ({ name: names[index] ?? '', easy })),
    first: first % names.length,
    rounds: fillRounds(choices, seed).map((rules, index) => ({
      ...rules,
      seed: `${seed}-${index + 1}`,
      results: [],
    })),
  };
}

/** Missing once the party is over. */
export function currentTurn(party: Party): Turn | undefined {
  const roundIndex = party.rounds.findIndex(({ results }) => results.length < party.players.length);
  const round = party.rounds[roundIndex];
  if (!round) return undefined;
  const player = playerAt(party, roundIndex, round.results.length);
  const id = `${round.seed}/${round.results.length}`;
  return { id, roundIndex, round, player, easy: player.easy && hasEasy(round) };
}

/** A save never goes back in time, so a stale tab cannot give a second try. */
export function withSave(party: Party, turnId: string, saved: NonNullable<Party['saved']>): Party {
  const isNewer = currentTurn(party)?.id === turnId && saved.ticks > (party.saved?.ticks ?? 0);
  return isNewer ? { ...party, saved } : party;
}

/** Only a turn's first result counts. */
export function withResult(
  party: Party,
  turnId: string,
  { score, outcome, tieBreak }: Pick<RunResult, 'score' | 'outcome' | 'tieBreak'>,
  replay?: string,
): Party {
  const turn = currentTurn(party);
  if (turn?.id !== turnId) return party;
  const { round, roundIndex, easy, player } = turn;
  const results = [...round.results, { score, outcome, tieBreak, easy }];
  const rounds = party.rounds.with(roundIndex, { ...round, results });
  const next = { ...party, rounds, saved: undefined };
  if (!round.ghost || results.length === party.players.length) return { ...next, ghost: undefined };
  return leadersOf(next, roundIndex)[0]?.player === player ? { ...next, ghost: replay } : next;
}
