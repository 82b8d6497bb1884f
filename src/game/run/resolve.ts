// Step 1 of a run: a request becomes a run record.
import type { GameEntry, Options } from '#kit/contract/entry.ts';
import { isTwoPlayer, modeOf, pickOptions } from '#kit/contract/modes.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import type { RunPlan } from '#kit/host/bus.ts';
import { levelIdOf } from '#kit/levels/ids.ts';
import type { Look } from '#kit/look/look.ts';
import type { Skin } from '#kit/look/skin.ts';
import { late } from '#lib/late.ts';
import { showNotice } from '#lib/notices.ts';
import { randomToken } from '#lib/random-token.ts';
import { dailySeed } from '#runs/daily/seed.ts';
import { canRaceBot, type Race } from '#runs/ranking/race.ts';
import { PARTY_OWNER, type RunRecord, type RunTerms } from '#runs/record/record.ts';
import { customRulesOf } from '#variants/identity.ts';
import type { OpenedVariant } from '#variants/variant.ts';
import type { LoadedGame } from '../load-game';
import type { Resolver } from './keeper';
import type { RunRequest } from './request';

const looks = late(() => import('./open-look'));

/** A run that is ready for the game. */
export interface Run {
  readonly record: RunRecord;
  /** What it was resolved from, unless it was resumed. */
  readonly request?: RunRequest;
  readonly variant?: OpenedVariant;
  readonly race?: Race;
  /** Of its variant or its rival's replay, and the same made ready for the game. */
  readonly look?: Look;
  readonly skin?: Skin;
  /** Who plays beside a run of that setup. */
  readonly rival?: (setup: RunSetup) => RunPlan['rival'];
}

/** Something that the address names cannot be played. Its message is for the player. */
export class LinkError extends Error {}

function refuse(cause: Error): never {
  throw new LinkError(cause.message, { cause });
}

type Linked = Pick<Run, 'race' | 'variant'>;

/** Gives nothing, and fetches nothing, for a run in the game's own look. */
export async function loadLook(
  { id }: GameEntry,
  { playable }: Pick<LoadedGame, 'playable'>,
  from: { readonly look?: unknown } | undefined,
  resolver: Resolver,
): Promise<Pick<Run, 'look' | 'skin'>> {
  return from?.look ? (await looks.load()).openLook(id, playable, from.look, resolver) : {};
}

/** The options that a link sets. All meet a challenge on the same terms, apart from matters of comfort. */
export function fixedOptions(
  game: GameEntry,
  { mode, source }: Pick<RunTerms, 'mode' | 'source'>,
  { race, variant }: Linked = {},
): Options {
  if (source.kind !== 'race' && source.kind !== 'daily') return variant?.options ?? {};
  const specs = (modeOf(game, mode).options ?? []).filter(({ comfort }) => !comfort);
  const raced = race?.recording.setup.options;
  return Object.fromEntries(specs.map((spec) => [spec.id, raced?.[spec.id] ?? spec.default]));
}

/** As much of a run as is known without its game, which is enough for the menu of a plain address. */
export function outlineRun(
  game: GameEntry,
  { source, bot, ...request }: RunRequest,
  { race, variant }: Linked = {},
): { terms: RunTerms; options: Options } {
  const mode = race?.recording.setup.mode ?? variant?.mode ?? request.mode;
  const entry = modeOf(game, mode);
  const fixed = fixedOptions(game, { mode, source }, { race, variant });
  const options = pickOptions(entry, { ...request.options[mode], ...fixed });
  const terms: RunTerms = {
    gameId: game.id,
    mode,
    source: race ? { kind: 'race', rival: { code: race.code, name: race.name } } : source,
    variant: race?.variant ?? (variant && { ...variant.info, code: variant.code }),
    twoPlayer: isTwoPlayer(entry, options),
  };
  return { terms: bot && canRaceBot(terms) ? { ...terms, bot } : terms, options };
}

/** The same run to be played afresh, by whoever would own it now. An ordinary one gets a new seed. */
export function freshRun(run: Run, resolver: Resolver): Run {
  const { source, setup } = run.record;
  if (source.kind === 'party') return run;
  const record = {
    ...run.record,
    id: randomToken(12),
    ...resolver.owner(),
    setup: source.kind === 'ordinary' ? { ...setup, seed: randomToken(8) } : setup,
  };
  return { ...run, record };
}

function withValues(loaded: LoadedGame, setup: RunSetup, { values }: RunRequest): RunSetup {
  if (!values) return setup;
  const { runtime, playable } = loaded;
  const checked = runtime.checkTuning(playable.schema, setup.mode, values, setup.tuning);
  if (checked.ok) return { ...setup, tuning: checked.values };
  const text = `This round is played on the usual values. ${checked.problems[0]?.message}`;
  showNotice({ id: 'party-values', text });
  return setup;
}

/**
 * A level that the game lacks, or that the player has not reached, gives the whole game. A variant
 * whose levels are played one at a time has none, and gives the first that is still to be cleared.
 */
async function openLevel(
  { runtime, playable }: LoadedGame,
  terms: RunTerms,
  setup: RunSetup,
  level: number | undefined,
  resolver: Resolver,
): Promise<number | undefined> {
  const opensOnLevels = terms.variant && runtime.opensOnLevels(playable, setup);
  if (terms.twoPlayer || !(level || opensOnLevels)) return undefined;
  const all = runtime.choosableLevels(playable, setup);
  if (level && all.some(({ number }) => number === level)) {
    if (await resolver.hasReached(terms, all, level).catch(refuse)) return level;
    const text = `Level ${level} opens once you have cleared level ${level - 1}.`;
    showNotice({
      id: 'level-locked',
      text: opensOnLevels ? text : `${text} This is the whole game.`,
    });
  }
  return opensOnLevels ? resolver.firstUncleared(terms, all).catch(refuse) : undefined;
}

/** Throws a LinkError, or another error if one of the game's own files is at fault. */
export async function resolveRun(
  game: GameEntry,
  loaded: LoadedGame,
  request: RunRequest,
  resolver: Resolver,
  signal?: AbortSignal,
): Promise<Run> {
  const { runtime, playable } = loaded;
  const { source, mode, variant: named, ghost } = request;
  const { rivals } = resolver;
  const variant = await (named && resolver.openVariant(game, playable, mode, named).catch(refuse));
  const race = await (source.kind === 'race'
    ? rivals
        ?.load()
        .then(({ loadRace }) => loadRace(game, loaded, source.rival.code, signal))
        .catch(refuse)
    : undefined);

  const { terms, options } = outlineRun(game, request, { race, variant });
  const seed = 'seed' in source ? source.seed : 'day' in source ? dailySeed(source.day) : '';
  const choices = { ...variant, mode: terms.mode, options, seed };
  let played = race
    ? { ...race.recording.setup, options }
    : runtime.setupFor(game, playable, choices);
  if (!race) {
    const offered = { ...played, levels: variant?.levels ?? played.levels };
    const level = await openLevel(loaded, terms, offered, request.level, resolver);
    if (level) played = runtime.setupFor(game, playable, { ...choices, level });
  }
  const setup = withValues(loaded, played, request);
  const { level } = setup;
  const rival = await (race || terms.bot || ghost
    ? rivals
        ?.load()
        .then(({ rivalOf }) => rivalOf(game, loaded, terms, race ?? ghost))
        .catch(refuse)
    : undefined);

  const dressed = await loadLook(game, loaded, race ?? variant, resolver).catch(refuse);

  const record: RunRecord = {
    ...terms,
    // Every tab gives a party's turn the same id, so that it has one save.
    id: source.kind === 'party' ? source.turn : '',
    owner: PARTY_OWNER,
    assisted: false,
    level,
    levelId: level ? levelIdOf(setup.levels, level) : undefined,
    customRules: customRulesOf(playable, setup),
    setup,
  };
  return freshRun({ record, request, variant, race, rival, ...dressed }, resolver);
}
