import { useMemo } from 'react';
import type { Playable } from '#kit/contract/playable.ts';
import { useGame } from '#game/use-game.ts';
import { sharedDetails } from '#variants/design.ts';
import { levelsToHold } from '#variants/fit.ts';
import { makeVariant, type Variant } from '#variants/format.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import type { Editor } from '../editor/use-editor';
import type { StudioChoices } from '../run/use-studio-choices';

export interface DraftVariant {
  /** What the game is playing, with every value. */
  readonly variant: Variant;
}

/** Everything in the studio, as one variant. */
export function useDraftVariant(
  playable: Playable,
  editor: Editor,
  { options }: StudioChoices,
): DraftVariant {
  const { game } = useGame();
  const { subject, running, runningLevels, details } = editor;

  const levels = useMemo(
    () => levelsToHold(game, playable, subject.mode, runningLevels),
    [game, playable, subject, runningLevels],
  );
  const variant = useMemo(() => {
    const values = tunableValues(subject.schema, subject.mode, running);
    return makeVariant(game, subject.mode, { ...sharedDetails(details), options, values, levels });
  }, [game, subject, details, options, running, levels]);

  return { variant };
}
