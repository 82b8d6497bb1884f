import { History, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { pickMode } from '#kit/contract/modes.ts';
import { clockText } from '#kit/run/time.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { Facts } from '#ui/Facts.tsx';
import { playPath } from '#runs/record/links.ts';
import type { OpenedReplay } from '#runs/replay/open-replay.ts';
import { SaveButton } from '#runs/replay/ShareDialog.tsx';
import styles from './Watch.module.css';

/** A replay that would not play back truly, shown by what it says of itself. */
export function Unplayable(props: { replay: OpenedReplay; obstacle: string }): ReactNode {
  const { game, code, score, name, recording } = props.replay;
  const { mode, seed } = recording.setup;
  return (
    <EmptyState
      heading="h1"
      icon={History}
      title="This replay cannot be played back"
      text={props.obstacle}
    >
      <Facts
        className={styles.record}
        rows={[
          ['Game', `${game.title}, ${MODE_NAMES[mode]}`],
          ['Player', <bdi key="name">{name ?? 'Not named'}</bdi>],
          ['Recorded score', `${score} (not verified)`],
          ['Length', clockText(recording.ticks)],
        ]}
      />
      <ButtonLink
        to={playPath(game, { mode: pickMode(game, mode), seed })}
        variant="primary"
        icon={Play}
      >
        Play This Seed
      </ButtonLink>
      <SaveButton {...{ game, code }} result={String(score)} />
    </EmptyState>
  );
}
