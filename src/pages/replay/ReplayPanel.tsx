import { MonitorPlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { modeOf, optionsFor, pickOptions } from '#kit/contract/modes.ts';
import { clockText } from '#kit/run/time.ts';
import { Facts } from '#ui/Facts.tsx';
import { Panel } from '#ui/Panel.tsx';
import type { OpenedReplay } from '#runs/replay/open-replay.ts';
import { SaveButton } from '#runs/replay/ShareDialog.tsx';
import { VariantNote } from '#variants/VariantNote.tsx';
import { OpenReplay } from './OpenReplay';
import { resultText, type Verification } from './use-verification';
import styles from './Watch.module.css';

interface ReplayPanelProps {
  replay: OpenedReplay;
  verification: Verification;
  tuned: boolean;
}

export function ReplayPanel({ replay, verification, tuned }: ReplayPanelProps): ReactNode {
  const { game, code, score, recording } = replay;
  const { mode, seed, level } = recording.setup;
  const entry = modeOf(game, mode);
  const options = pickOptions(entry, recording.setup.options);
  const chosen = optionsFor(entry, recording.setup.levels).map(
    ({ id, label, choices }) =>
      [label, choices.find(({ value }) => value === options[id])?.label] as const,
  );
  return (
    <Panel title="Replay" icon={MonitorPlay}>
      <div className={styles.details}>
        {replay.variant && <VariantNote variant={replay.variant} />}
        <Facts
          rows={[
            ['Mode', MODE_NAMES[mode]],
            ...(level ? [['Level', level] as const] : []),
            ...chosen,
            ['Tuning', tuned ? 'Its own' : 'Standard'],
            ['Seed', <bdi key="seed">{seed}</bdi>],
            ['Length', clockText(recording.ticks)],
          ]}
        />
        {verification.state === 'verified' && (
          <p>
            The score was recomputed by playing the run back. That proves the run is legal, not that
            a person played it, or who.
          </p>
        )}
        {tuned && (
          <p>
            Its values or levels differ from the game’s present ones. A race is played on them too.
          </p>
        )}
        <SaveButton {...{ game, code }} result={resultText(verification, score)} />
        <OpenReplay fileOnly />
      </div>
    </Panel>
  );
}
