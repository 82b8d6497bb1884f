import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { modeOf, optionsFor } from '#kit/contract/modes.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import { gameSpeedAtom } from '#device/device-store.ts';
import { useGame } from '../use-game';
import { countingNote } from '#runs/record/counting.ts';
import { LeftOutNote, VariantNote } from '#variants/VariantNote.tsx';
import { DailyHint, DailyNote } from './DailyNote';
import { lateComponent } from '#lib/late.ts';
import { BotNote, RaceNote } from '../race/RaceSlots';
import { fixedOptions, type Run } from '../run/resolve';
import type { RunTerms } from '#runs/record/record.ts';

const LevelNote = lateComponent(async () => (await import('../levels/LevelNote')).LevelNote);

/** Says in the menu what the run is, and beforehand if it counts for less than an ordinary one. */
export function RunNote({ terms, run }: { terms: RunTerms; run?: Run }): ReactNode {
  const { source, variant, bot } = terms;
  const { game } = useGame();
  const mode = modeOf(game, terms.mode);
  const { summary } = mode;
  const options = optionsFor(mode, run?.record.setup.levels);
  // The menu has no control for an option that the variant fixes, so the choice is named here.
  const fixed = variant ? fixedOptions(game, terms, run) : {};
  const chosen = options.flatMap(({ id, label, choices }) =>
    choices.filter(({ value }) => value === fixed[id]).map((one) => `${label}: ${one.label}`),
  );
  const speed = useAtomValue(gameSpeedAtom);
  const race = run?.race;
  const slowed = speed < 100;
  const counts = countingNote({ ...terms, assisted: slowed }, !useAuth().user);
  return (
    <>
      {variant && <VariantNote variant={variant} />}
      {run?.look?.leftOut && <LeftOutNote ids={run.look.leftOut} />}
      {chosen.length > 0 && <p>{chosen.join(' · ')}</p>}
      {terms.level && <LevelNote terms={terms} />}
      {race && <RaceNote race={race} />}
      {bot && <BotNote bot={bot} />}
      {!variant && !terms.level && !race && !bot && source.kind !== 'daily' && summary && (
        <p>{summary}</p>
      )}
      {source.kind === 'daily' && <DailyNote {...source} slowed={slowed} />}
      {run && source.kind !== 'daily' && <DailyHint seed={run.record.setup.seed} />}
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
