import * as v from 'valibot';
import { storedValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import { findGame } from '#lib/games.ts';
import { MIN_GAME_SPEED } from '#device/device-store.ts';
import { PARTY_OWNER } from '#runs/record/record.ts';
import { deleteSavedRuns } from '#runs/saves/save-store.ts';
import { LEFT_OUT } from '#lib/site.ts';
import { roundRulesSchema } from './round-rules';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;
export const MAX_NAME_LENGTH = 16;
export const ROUND_COUNTS = [3, 5] as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite());

const playerSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  easy: v.boolean(),
});
const playersSchema = v.pipe(
  v.array(playerSchema),
  v.minLength(MIN_PLAYERS),
  v.maxLength(MAX_PLAYERS),
);

/** The form, as typed. */
const choicesSchema = v.object({
  players: playersSchema,
  roundCount: v.picklist(ROUND_COUNTS),
  /** Game ids, in the order picked. */
  games: v.array(v.string()),
});

const resultSchema = v.object({
  score: amount,
  outcome: v.picklist(['win', 'loss', 'draw', 'timeout']),
  tieBreak: amount,
  easy: v.boolean(),
});

/** It keeps its own copy of the rules, so that a new release cannot change them mid-party. */
const roundSchema = v.object({
  ...roundRulesSchema.entries,
  game: v.pipe(
    v.string(),
    v.check((id) => Boolean(findGame(id) ?? LEFT_OUT?.includes(id))),
  ),
  seed: v.pipe(v.string(), v.maxLength(100)),
  /** In the order played. */
  results: v.array(resultSchema),
});

const partySchema = v.pipe(
  v.object({
    players: playersSchema,
    /** Who opens the first round, as an index of `players`. */
    first: count,
    rounds: v.pipe(v.array(roundSchema), v.minLength(1), v.maxLength(Math.max(...ROUND_COUNTS))),
    /** The replay of whoever leads the current round. */
    ghost: v.optional(v.string()),
    /** In percent, for everyone. */
    speed: v.optional(v.pipe(v.number(), v.minValue(MIN_GAME_SPEED), v.maxValue(100))),
    /** The turn under way, as the second release saved it. It is now saved like any other run. */
    saved: v.optional(v.object({ ticks: count, score: amount, replay: v.string() })),
  }),
  v.check(({ players, rounds }) => rounds.every(({ results }) => results.length <= players.length)),
);

export type Player = v.InferOutput<typeof playerSchema>;
export type Choices = v.InferOutput<typeof choicesSchema>;
export type TurnResult = v.InferOutput<typeof resultSchema>;
export type Round = v.InferOutput<typeof roundSchema>;
export type Party = v.InferOutput<typeof partySchema>;

export const NEW_PLAYER: Player = { name: '', easy: false };

/** Belongs to the device, whoever is signed in. */
export const partyStore = storedValue(
  'gamebar_party',
  versionedFormat(1, {
    choices: v.optional(choicesSchema, {
      players: [NEW_PLAYER, NEW_PLAYER],
      roundCount: 3,
      games: [],
    }),
    party: v.optional(v.nullable(partySchema), null),
  }),
);

export function setParty(party: Party | null): void {
  if (partyStore.update((stored) => ({ ...stored, party }))) deleteSavedRuns(PARTY_OWNER);
}

export function changeParty(change: (party: Party) => Party): void {
  partyStore.update((stored) => ({ ...stored, party: stored.party && change(stored.party) }));
}
