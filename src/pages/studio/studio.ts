import type { Playable } from '#kit/contract/playable.ts';
import type { Editor } from './editor/use-editor';
import type { StudioChoices } from './run/use-studio-choices';
import type { StudioRun } from './run/use-studio-run';
import type { DraftVariant } from './share/use-draft-variant';

/** What every tab works on. */
export interface Studio {
  readonly playable: Playable;
  readonly editor: Editor;
  readonly choices: StudioChoices;
  readonly run: StudioRun;
  readonly draft: DraftVariant;
}
