import { FolderOpen } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '#ui/Button.tsx';
import { FileButton } from '#ui/FileButton.tsx';
import { ReplayError } from '#runs/replay/faults.ts';
import { readReplayFile } from '#runs/replay/file.ts';
import { watchTarget } from '#runs/record/links.ts';
import { openReplay } from '#runs/replay/open-replay.ts';
import styles from './OpenReplay.module.css';
import { linkStarts, MAX_LINKS, type FoundLink } from './table/find-links';
import { readLinks, withLinks } from './table/links-state';

type Source = string | readonly File[];

/** Files dropped anywhere on the page, which the browser would otherwise open in its place. */
function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

interface OpenReplayProps {
  fileOnly?: boolean;
  /** The links of the table on screen, to add to. */
  table?: readonly FoundLink[];
}

/** One replay opens, and several make a table. A bad one is explained here, and nothing is left. */
export function OpenReplay({ fileOnly, table }: OpenReplayProps): ReactNode {
  const navigate = useNavigate();
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string>();
  const isMany = useMemo(() => linkStarts(pasted).length > 1, [pasted]);

  async function leadOn(source: Source): Promise<void> {
    const found = await readLinks(source);
    if (table && found.length === 0) throw new ReplayError('not-a-replay');
    if (table || found.length > 1) {
      const links = withLinks(table ?? [], found);
      return navigate('/replay', { state: { links }, replace: Boolean(table) });
    }
    const [one = ''] = typeof source === 'string' ? [source] : source;
    const text = found[0]?.code ?? (typeof one === 'string' ? one : await readReplayFile(one));
    const { to, state } = watchTarget(openReplay(text).code);
    return navigate(to, { state });
  }

  function open(source: Source): void {
    leadOn(source).then(
      () => {
        setProblem(undefined);
        if (typeof source === 'string') setPasted('');
      },
      (error: Error) =>
        setProblem(
          error instanceof ReplayError ? `${error.title}. ${error.message}` : error.message,
        ),
    );
  }
  useDroppedFiles(open);

  return (
    <div className={styles.open}>
      {!fileOnly && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            open(event.currentTarget.querySelector('textarea')?.value ?? pasted);
          }}
        >
          <label>
            Paste a replay link
            <textarea
              required
              rows={3}
              spellCheck={false}
              placeholder={`Or a whole chat, with up to ${MAX_LINKS} links, to rank them`}
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.shiftKey) return;
                event.preventDefault();
                event.currentTarget.form?.requestSubmit();
              }}
            />
          </label>
          <Button type="submit">{table ? 'Add' : isMany ? 'Rank them' : 'Watch'}</Button>
        </form>
      )}
      <FileButton icon={FolderOpen} label="Replay file" onFiles={open}>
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
