import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { modeOf } from '#kit/contract/modes.ts';
import { gameSpeedAtom } from '#device/device-store.ts';
import { useGame } from '../use-game';
import { countingNote } from '#runs/record/counting.ts';
import { VariantNote } from '#variants/VariantNote.tsx';
import { DailyNote } from './DailyNote';
import { useLevelChunk } from '../levels/use-asked-level';
import { BotNote, RaceNote } from '../race/RaceSlots';
import type { RunRequest } from '../run/run-request';

/** Says in the menu what the run is, and beforehand if it counts for less than an ordinary one. */
export function RunNote({ request: { terms, race } }: { request: RunRequest }): ReactNode {
  const { source, variant, bot } = terms;
  const { summary } = modeOf(useGame().game, terms.mode);
  const speed = useAtomValue(gameSpeedAtom);
  const levels = useLevelChunk(terms.level);
  const slowed = speed < 100;
  const counts = countingNote({ ...terms, assisted: slowed });
  return (
    <>
      {variant && <VariantNote variant={variant} />}
      {levels && <levels.LevelNote terms={terms} />}
      {race && <RaceNote race={race} />}
      {bot && <BotNote bot={bot} />}
      {!variant && !terms.level && !race && !bot && source.kind !== 'daily' && summary && (
        <p>{summary}</p>
      )}
      {source.kind === 'daily' && <DailyNote {...source} slowed={slowed} />}
      {counts && (
        <p>
          {slowed && `Speed ${speed}%. `}
          {source.kind === 'seed' && (
            <>
              Seed “<bdi>{source.seed}</bdi>”.{' '}
            </>
          )}
          {counts}
        </p>
      )}
    </>
  );
}
