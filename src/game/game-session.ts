import { atom, type Atom, type createStore, type PrimitiveAtom } from 'jotai';
import type { GameEntry } from '#kit/contract/entry.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { GameBus, type Reports } from '#kit/host/bus.ts';
import type { MountedGame } from '#kit/host/mount.ts';
import type { Skin } from '#kit/look/skin.ts';
import type { LoadedGame } from './load-game';

export type Store = ReturnType<typeof createStore>;

const UNLOADED = {
  status: 'loading',
  score: 0,
  hud: [],
  rivalScore: undefined,
  waiting: false,
  countIn: 0,
  tick: 0,
} satisfies Partial<Reports>;

type Mirrored = keyof typeof UNLOADED;
type Mirrors = { readonly [Name in Mirrored]: Atom<Reports[Name]> };
const MIRRORED = Object.keys(UNLOADED) as Mirrored[];

export interface Mounted extends LoadedGame {
  readonly handle: MountedGame;
}

/** One game on one page: the bus to its scene, and atoms that mirror what the scene reports. */
export interface GameSession {
  readonly game: GameEntry;
  readonly bus: GameBus;
  readonly atoms: Mirrors & {
    /** Set once the game is in the page and ready for a `restart`. */
    readonly mounted: PrimitiveAtom<Mounted | undefined>;
    /** Of the latest `restart`. */
    readonly setup: Atom<RunSetup | undefined>;
    /** Of the latest `restart` or `reskin`. */
    readonly skin: Atom<Skin | undefined>;
    /** What the page means to play, for the controls to show until there is a `setup`. */
    readonly planned: PrimitiveAtom<Pick<RunSetup, 'mode' | 'options'> | undefined>;
    /** A bot or a recording plays, and not the person at the screen. */
    readonly piloted: Atom<boolean>;
    /** Start was pressed while the game was loading. */
    readonly startQueued: PrimitiveAtom<boolean>;
    readonly failure: PrimitiveAtom<Error | undefined>;
  };
  /** Forgets the last mounting's reports. */
  readonly reset: () => void;
}

export function createGameSession(game: GameEntry, store: Store): GameSession {
  const bus = new GameBus();
  const mirrors = new Map(MIRRORED.map((name) => [name, atom<unknown>(UNLOADED[name])]));
  const mounted = atom<Mounted>();
  const setup = atom<RunSetup>();
  const skin = atom<Skin>();
  const planned = atom<Pick<RunSetup, 'mode' | 'options'>>();
  const failure = atom<Error>();
  const startQueued = atom(false);
  const piloted = atom(false);

  function reset(): void {
    for (const [name, mirror] of mirrors) store.set(mirror, UNLOADED[name]);
    store.set(mounted, undefined);
  }

  for (const [name, mirror] of mirrors) bus.on(name, (value) => store.set(mirror, value));
  bus.on('restart', (plan) => {
    store.set(setup, plan.setup);
    store.set(skin, plan.skin);
  });
  bus.on('reskin', (next) => store.set(skin, next));
  for (const name of ['restart', 'handOver'] as const) {
    bus.on(name, ({ pilot }) => store.set(piloted, Boolean(pilot)));
  }
  bus.on('failed', (error) => {
    reset();
    store.set(startQueued, false);
    store.set(failure, error);
  });

  const mirrored = Object.fromEntries(mirrors) as Record<string, Atom<unknown>> as Mirrors;
  bus.on('start', () => store.set(startQueued, store.get(mirrored.status) === 'loading'));
  bus.on('status', (status) => {
    // Not at once, so that every listener hears of the menu first.
    if (status === 'menu' && store.get(startQueued)) queueMicrotask(() => bus.emit('start'));
    else store.set(startQueued, false);
  });
  return {
    game,
    bus,
    reset,
    atoms: { ...mirrored, mounted, setup, skin, planned, failure, piloted, startQueued },
  };
}
