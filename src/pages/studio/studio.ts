import type { Playable } from '#kit/contract/playable.ts';
import type { Editor } from './editor/use-editor';
import type { RunChoices } from './run/use-run-choices';
import type { TunedRun } from './run/use-tuned-run';
import type { DraftVariant } from './share/use-draft-variant';

/** What every tab works on. */
export interface Studio {
  readonly playable: Playable;
  readonly editor: Editor;
  readonly choices: RunChoices;
  readonly run: TunedRun;
  readonly draft: DraftVariant;
}
