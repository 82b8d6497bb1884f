// The dev server adds this script to every page. No build contains it.
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { findGame } from '../../../lib/games';
import { FILE_EVENT, type FileUpdate } from './protocol';
import styles from './watch.module.css';

const faults = new Map<string, string>();
const root = createRoot(document.body.appendChild(document.createElement('div')));

function banner(): ReactNode {
  if (faults.size === 0) return null;
  return (
    <div role="alert" className={styles.banner}>
      <b>A tuning file has a fault. Any last good tuning is still in use.</b>
      <p>{[...faults.values()].join('\n')}</p>
    </div>
  );
}

/** The tuning page takes the update itself, and keeps its undo history. */
async function takeUp({ gameId, file }: FileUpdate): Promise<void> {
  const loaded = await findGame(gameId)
    ?.load()
    .catch(() => location.reload());
  if (!loaded || JSON.stringify(loaded.default.tuningFile) === JSON.stringify(file)) return;
  Object.assign(loaded.default, { tuningFile: file });
  if (location.pathname.replace(/\/$/, '').endsWith(`/games/${gameId}`)) location.reload();
}

import.meta.hot?.on(FILE_EVENT, (update: FileUpdate) => {
  const hadFault = faults.delete(update.gameId);
  if (update.problem) faults.set(update.gameId, update.problem);
  // Vite's own overlay means that the game had no good tuning to load with.
  else if (hadFault && document.querySelector('vite-error-overlay')) location.reload();
  else void takeUp(update);
  root.render(banner());
});
import.meta.hot?.send(FILE_EVENT);
