import type { ReactNode } from 'react';
import { Balance } from './balance/Balance';
import { LevelsTab } from './levels/LevelsTab';
import { LookTab } from './look/LookTab';
import { RunSettings } from './run/RunSettings';
import { SharePanel } from './share/SharePanel';
import type { Studio } from './studio';
import { Values } from './values/Values';

export interface Tab {
  /** The value of `?tab=`. */
  readonly id: string;
  /** Another value that opens it. */
  readonly alias?: string;
  readonly label: string;
  /** It takes most of the page, and the game shrinks. */
  readonly wide?: boolean;
  readonly render: (studio: Studio, isShown: boolean) => ReactNode;
}

/** The first is the default. */
export const TABS: readonly Tab[] = [
  { id: 'values', label: 'Values', render: ({ editor }) => <Values editor={editor} /> },
  {
    id: 'look',
    label: 'Look',
    wide: true,
    render: (studio, isShown) => isShown && <LookTab studio={studio} />,
  },
  {
    id: 'levels',
    label: 'Levels',
    wide: true,
    render: (studio) => <LevelsTab studio={studio} />,
  },
  { id: 'run', label: 'Run', render: ({ choices }) => <RunSettings choices={choices} /> },
  {
    id: 'balance',
    alias: 'playtest',
    label: 'Balance',
    wide: true,
    render: (studio, isShown) => <Balance studio={studio} isShown={isShown} />,
  },
  {
    id: 'share',
    label: 'Share',
    render: (studio) => <SharePanel {...studio} />,
  },
];
