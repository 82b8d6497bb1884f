import { useAtomValue } from 'jotai';
import { MonitorPlay, Send } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { FinishedRun } from '#runs/record/record.ts';
import styles from './Portrait.module.css';
import { useGame } from '../use-game';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { codeOfRun } from '#runs/replay/code-of.ts';
import { MAX_NAME_LENGTH, REPLAY_PICTURE_ROOM } from '#runs/replay/limits.ts';
import { linkTo, watchTarget } from '#runs/record/links.ts';
import { ShareDialog } from '#runs/replay/ShareDialog.tsx';
import shareStyles from '#ui/share/share.module.css';
import { fitLook } from '#variants/left-out.ts';
import { formatResult } from '#runs/ranking/format-result.ts';

/** The finish dialog's Watch Replay and Challenge a Friend. */
export function ReplayButtons({ run }: { run: FinishedRun }): ReactNode {
  const { record, recording, result, look } = run;
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const [name, setName] = useState(run.record.ownerName ?? '');
  const [sharing, setSharing] = useState(false);
  const code = useMemo(
    () => playable && codeOfRun(playable, { record, recording, result, look }),
    [playable, record, recording, result, look],
  );

  if (!playable || !code) return null;
  if (typeof code !== 'string') return <p>{code.message}</p>;
  const named = (): string => {
    const renamed = codeOfRun(playable, run, name);
    return typeof renamed === 'string' ? renamed : code;
  };
  const { source, twoPlayer } = run.record;
  const invitation = source.kind === 'race' ? 'Challenge Back' : 'Challenge a Friend';
  const title = twoPlayer ? 'Share Replay' : invitation;
  return (
    <>
      <ButtonLink {...watchTarget(code)} icon={MonitorPlay} title="Watch Replay">
        <span aria-hidden className={styles.short}>
          Replay
        </span>
        <span className="visually-hidden">Watch Replay</span>
      </ButtonLink>
      <Button icon={Send} title={title} onClick={() => setSharing(true)}>
        <span aria-hidden className={styles.short}>
          {twoPlayer ? 'Share' : 'Challenge'}
        </span>
        <span className="visually-hidden">{title}</span>
      </Button>
      {sharing && (
        <ShareDialog
          {...{ title, game }}
          variant={record.variant}
          result={formatResult(run.result)}
          // A run too long for a link is not written again at each keystroke, only when it is saved.
          code={linkTo(code) ? named() : code}
          player={name}
          fileCode={named}
          onClose={() => setSharing(false)}
        >
          {!record.variant?.shipped && fitLook(look, REPLAY_PICTURE_ROOM)?.leftOut && (
            <p className={shareStyles.note}>
              The imported pictures do not fit in a replay. Whoever has the variant in My variants
              sees them, and anyone else the stock ones.
            </p>
          )}
          <label className={shareStyles.label}>
            Your name (optional)
            <input
              value={name}
              className={shareStyles.field}
              maxLength={MAX_NAME_LENGTH}
              autoComplete="nickname"
              onChange={({ target }) => setName(target.value)}
            />
          </label>
        </ShareDialog>
      )}
    </>
  );
}
