import type { RunResult } from '#kit/contract/run.ts';
import { hashText, Random } from '#kit/run/random.ts';
import { deviceStore } from '#device/device-store.ts';
import type { RunRequest } from '#game/run/request.ts';
import { displayNames } from './names';
import type { Choices, Party, Player, Round } from './party-store';
import { EASY_SLUG, hasEasy, PARTY_GAMES, type RoundRules } from './round-rules';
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

/** The picked games in their order, then random ones until there are enough. Too few games go round again. */
export function fillRounds({ games, roundCount }: Choices, seed: string): RoundRules[] {
  const all = PARTY_GAMES.map(({ rules }) => rules);
  const picked = games.flatMap((id) => all.filter(({ game }) => game === id));
  const order = [...new Set([...picked, ...new Random(seed).shuffled(all)])];
  return Array.from({ length: roundCount }, () => order)
    .flat()
    .slice(0, roundCount);
}

export function newParty(choices: Choices, seed: string, first = 0): Party {
  const names = displayNames(choices.players.map(({ name }) => name));
  return {
    players: choices.players.map(({ easy }, index) => ({ name: names[index] ?? '', easy })),
    speed: deviceStore.read().gameSpeed,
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
  const id = `${hashText(round.seed).toString(36)}_${round.results.length}`;
  return { id, roundIndex, round, player, easy: player.easy && hasEasy(round) };
}

/** Easy changes the course, so a ghost from the other setting would pass through walls. */
export function hasGhost(party: Party, { roundIndex, easy }: Turn): boolean {
  return party.ghost !== undefined && leadersOf(party, roundIndex)[0]?.result.easy === easy;
}

export function requestFor(party: Party, turn: Turn): RunRequest {
  const { mode, seed, seconds, values, easyOptions } = turn.round;
  return {
    mode,
    values,
    source: { kind: 'party', turn: turn.id, seed, seconds },
    variant: turn.easy && !easyOptions ? { slug: EASY_SLUG } : undefined,
    options: { [mode]: turn.easy ? easyOptions : undefined },
    ghost: hasGhost(party, turn) ? party.ghost : undefined,
  };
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
