import { useState, type ReactNode } from 'react';
import { SITE_ROOT } from '#lib/site-root.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import panel from '../panel.module.css';
import { SAVE_PATH, type Answer } from './protocol';

async function post(path: string, request: object): Promise<Answer> {
  const answer = await fetch(SITE_ROOT + SAVE_PATH + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
  })
    .then((response) => response.json() as Promise<Answer>)
    .catch((): Answer => ({
      problem: 'The dev server did not answer. Is "npm run dev" still running?',
    }));
  if (answer.problem) throw new Error(answer.problem);
  return answer;
}

/** Gives nothing if the designer heeded a warning. Throws the server's reason. */
type Write = (path: string, request: object) => Promise<Answer | undefined>;

/** Asks the dev server to write to the project. Render the second item: it shows any warning. */
export function useProjectWrite(title: string, confirm: string): [write: Write, dialog: ReactNode] {
  const [asking, setAsking] = useState<{ warning: string; reply: (agrees: boolean) => void }>();

  const write: Write = async (path, request) => {
    const answer = await post(path, { ...request, warn: true });
    const { warning } = answer;
    if (!warning) return answer;
    const agrees = await new Promise<boolean>((reply) => setAsking({ warning, reply }));
    setAsking(undefined);
    return agrees ? post(path, request) : undefined;
  };

  const dialog = asking && (
    <Dialog
      title={title}
      onClose={() => asking.reply(false)}
      actions={
        <>
          <Button data-autofocus onClick={() => asking.reply(false)}>
            Cancel
          </Button>
          <Button variant="danger" onClick={() => asking.reply(true)}>
            {confirm}
          </Button>
        </>
      }
    >
      <p className={panel.question}>{asking.warning}</p>
    </Dialog>
  );
  return [write, dialog];
}
