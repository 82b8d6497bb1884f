import { FolderOpen } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '#ui/Button.tsx';
import { ReplayError } from '#runs/replay/faults.ts';
import { readReplayFile } from '#runs/replay/file.ts';
import { watchTarget } from '#runs/record/links.ts';
import { openReplay } from '#runs/replay/open-replay.ts';
import shareStyles from '#runs/replay/ShareDialog.module.css';
import styles from './OpenReplay.module.css';

/** Opens a replay from a file or a pasted link. A bad one is explained here, and nothing is left. */
export function OpenReplay({ fileOnly }: { fileOnly?: boolean }): ReactNode {
  const navigate = useNavigate();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string>();

  async function open(source: File | string): Promise<void> {
    try {
      const text = typeof source === 'string' ? source : await readReplayFile(source);
      const { to, state } = watchTarget(openReplay(text).code);
      setProblem(undefined);
      void navigate(to, { state });
    } catch (error) {
      const known = error instanceof ReplayError;
      setProblem(
        known ? `${error.title}. ${error.message}` : 'The browser could not read that file.',
      );
    }
  }

  return (
    <div className={styles.open}>
      {!fileOnly && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void open(pasted);
          }}
        >
          <label className={shareStyles.field}>
            Paste a replay link
            <input required value={pasted} onChange={({ target }) => setPasted(target.value)} />
          </label>
          <Button type="submit">Watch</Button>
        </form>
      )}
      <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
        Open a File
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        aria-label="Replay file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void open(file);
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
    </div>
  );
}
