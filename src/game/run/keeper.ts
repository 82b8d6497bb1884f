// What a run's path asks of the place where it is played: the site, or the bare player.
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { LevelResult } from '#kit/contract/run.ts';
import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import type { Look } from '#kit/look/look.ts';
import type { Late } from '#lib/late.ts';
import type { RunRecord, RunSummary, RunTerms } from '#runs/record/record.ts';
import type { OpenedVariant } from '#variants/variant.ts';
import type { RunController } from './controller';
import type { Finish } from './credit';
import type { RunRequest } from './request';
import type { ResumedRun, resumeRun } from './resumptions';
import type * as Rivals from './rival';

export type Owner = Pick<RunSummary, 'owner' | 'ownerName'>;

/** Finds what a request names. */
export interface Resolver {
  /** Whose a run would be if it began now. */
  owner(): Owner;
  /** Rejects with a message for the player. */
  openVariant(
    game: GameEntry,
    playable: Playable,
    mode: ModeId,
    named: NonNullable<RunRequest['variant']>,
  ): Promise<OpenedVariant>;
  hasReached(terms: RunTerms, levels: readonly ChoosableLevel[], level: number): Promise<boolean>;
  /** The looks of this device's designs and a game's remixes, for pictures that a link left out. */
  readonly knownLooks?: (gameId: string) => Promise<(Look | undefined)[]>;
  firstUncleared(terms: RunTerms, levels: readonly ChoosableLevel[]): Promise<number>;
  /** Absent where there are no races, bots or ghosts. */
  readonly rivals?: Late<typeof Rivals>;
}

/** Keeps the run on screen saved, and brings runs back. */
export interface Saves {
  /** A resumed run has a saver. */
  start(saver?: ResumedRun['saver']): void;
  /** After one last save, or with `discard` after removing the save. */
  stop(discard?: boolean): void;
  /** For Restart. Somebody else's run stays saved for them. */
  drop(record: RunRecord, offerUndo: boolean): void;
  /** The saved run that has the slot which this one would take. */
  holderOf(record: RunRecord): RunSummary | undefined;
  /** Gives nothing, and tells the player, if the run cannot be brought back. */
  resume(...args: Parameters<typeof resumeRun>): Promise<ResumedRun | undefined>;
}

/** Keeps what runs earn. */
export interface Keeper extends Resolver {
  /** Returns the function that stops. */
  listen?(controller: RunController): () => void;
  creditLevel(record: RunRecord, level: LevelResult): void;
  /** Resolves once the score is stored, though a race or a medal may be decided later. */
  creditFinish(
    playable: Playable,
    finish: Finish,
    onNews: (news: Partial<Finish>) => void,
  ): Promise<void>;
  readonly saves?: Saves;
}
