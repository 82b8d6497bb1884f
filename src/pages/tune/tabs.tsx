import type { ReactNode } from 'react';
import type { Playable } from '../../../scenes/kit/contract/playable';
import type { Editor } from './editor/use-editor';
import { Playtest } from './playtest/Playtest';
import { RunSettings } from './run/RunSettings';
import type { RunChoices } from './run/use-run-choices';
import type { TunedRun } from './run/use-tuned-run';
import { SharePanel } from './share/SharePanel';
import { Values } from './values/Values';

/** What every tab works on. */
export interface Studio {
  readonly playable: Playable;
  readonly editor: Editor;
  readonly choices: RunChoices;
  readonly run: TunedRun;
}

export interface Tab {
  /** The value of `?tab=`. */
  readonly id: string;
  readonly label: string;
  /** It takes most of the page, and the game shrinks. */
  readonly wide?: boolean;
  /** Without this, every game has the tab. */
  readonly appliesTo?: (studio: Studio) => boolean;
  readonly render: (studio: Studio) => ReactNode;
}

/** The first is the default. */
export const TABS: readonly Tab[] = [
  { id: 'values', label: 'Values', render: ({ editor }) => <Values editor={editor} /> },
  { id: 'run', label: 'Run', render: ({ choices }) => <RunSettings choices={choices} /> },
  {
    id: 'playtest',
    label: 'Playtest',
    render: ({ editor, choices, run }) => (
      <Playtest editor={editor} choices={choices} watch={run.watch} />
    ),
  },
  {
    id: 'share',
    label: 'Share',
    render: ({ editor, choices }) => <SharePanel editor={editor} choices={choices} />,
  },
];
