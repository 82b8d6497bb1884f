import { useAtomValue } from 'jotai';
import { MonitorPlay, Send } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useAuth } from '../../../account/AuthProvider';
import type { FinishedRun } from '../../../runs/finished-run';
import { useGame } from '../../../game/use-game';
import { Button, ButtonLink } from '../../../ui/Button';
import { classNames } from '../../../ui/class-names';
import { codeOf } from '../../../runs/code-of';
import { MAX_NAME_LENGTH } from '../../../runs/format/limits';
import { watchTarget } from '../../../runs/links';
import { ShareDialog } from '../../../runs/ShareDialog';
import shareStyles from '../../../runs/ShareDialog.module.css';
import styles from './Race.module.css';

/** The finish dialog's Watch Replay and Challenge a Friend. */
export function ReplayButtons({ run, raced }: { run: FinishedRun; raced: boolean }): ReactNode {
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const [name, setName] = useState(useAuth().user?.username ?? '');
  const [sharing, setSharing] = useState(false);
  const { recording, kind } = run;
  const { score } = run.result;
  const code = useMemo(
    () => playable && codeOf(playable, { recording, score, name, assisted: kind === 'assisted' }),
    [playable, recording, score, name, kind],
  );

  if (!code) return null;
  if (typeof code !== 'string') return <p className={styles.refusal}>{code.message}</p>;
  const invitation = raced ? 'Challenge Back' : 'Challenge a Friend';
  const title = kind === 'two-player' ? 'Share Replay' : invitation;
  return (
    <>
      <div className={classNames(shareStyles.actions, styles.buttons)}>
        <ButtonLink {...watchTarget(code)} icon={MonitorPlay}>
          Watch Replay
        </ButtonLink>
        <Button icon={Send} onClick={() => setSharing(true)}>
          {title}
        </Button>
      </div>
      {sharing && (
        <ShareDialog {...{ title, game, code, score }} onClose={() => setSharing(false)}>
          <label className={shareStyles.field}>
            Your name (optional)
            <input
              value={name}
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
