import { useMemo } from 'react';
import { useGame } from '../../../game/use-game';
import { makeVariant, type Variant } from '../../../runs/variant-format';
import { tunableValues } from '../editor/draft';
import type { Editor } from '../editor/use-editor';
import type { RunChoices } from '../run/use-run-choices';
import { useDetails } from '../details-store';

export interface DraftVariant {
  /** What the game is playing, with every value. */
  readonly variant: Variant;
  /** Its values or levels are not the game's own. */
  readonly isEdited: boolean;
  /** A value that the game no longer takes is held back and explained, like any other bad value. */
  readonly load: (variant: Variant) => void;
}

/** Everything on the tuning page, as one variant. */
export function useDraftVariant(editor: Editor, { options }: RunChoices): DraftVariant {
  const { game } = useGame();
  const { subject, running, dispatch } = editor;
  const [details, changeDetails] = useDetails(game.id, subject.mode);

  const variant = useMemo(() => {
    const values = tunableValues(subject, running);
    return makeVariant(game, subject.mode, { ...details, options, values });
  }, [game, subject, details, options, running]);

  function load({ name, description, difficulty, ...parts }: Variant): void {
    dispatch({ type: 'load', values: parts.values });
    changeDetails({ name, description, difficulty, options: parts.options });
  }

  return { variant, isEdited: Object.keys(editor.edits).length > 0, load };
}
