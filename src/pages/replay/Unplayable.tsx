import { History, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { MODE_NAMES } from '../../../scenes/kit/contract/entry';
import { pickMode } from '../../../scenes/kit/contract/modes';
import { clockText } from '../../../scenes/kit/run/time';
import { ButtonLink } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { Facts } from '../../ui/Facts';
import { playPath } from '../../runs/links';
import type { OpenedReplay } from '../../runs/open-replay';
import { SaveButton } from '../../runs/ShareDialog';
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
