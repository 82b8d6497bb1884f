import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '#ui/Button.tsx';
import { FileButton } from '#ui/FileButton.tsx';
import { ReplayError } from '#runs/replay/faults.ts';
import { readReplayFile } from '#runs/replay/file.ts';
import { watchTarget } from '#runs/record/links.ts';
import { openReplay } from '#runs/replay/open-replay.ts';
import shareStyles from '#runs/replay/ShareDialog.module.css';
import styles from './OpenReplay.module.css';

/** Opens a replay from a file or a pasted link. A bad one is explained here, and nothing is left. */
export function OpenReplay({ fileOnly }: { fileOnly?: boolean }): ReactNode {
  const navigate = useNavigate();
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
      <FileButton icon={FolderOpen} label="Replay file" onFile={(file) => void open(file)}>
        Open a File
      </FileButton>
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
    </div>
  );
}
