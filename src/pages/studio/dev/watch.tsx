// The dev server adds this script to every page. No build contains it.
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { findGame } from '#lib/games.ts';
import { FILE_EVENT, type FileUpdate } from './protocol';
import styles from './watch.module.css';

const faults = new Map<string, string>();
const root = createRoot(document.body.appendChild(document.createElement('div')));

function banner(): ReactNode {
  if (faults.size === 0) return null;
  return (
    <div role="alert" className={styles.banner}>
      <b>A game’s file has a fault. Its last good values or levels are still in use.</b>
      <p>{[...faults.values()].join('\n')}</p>
    </div>
  );
}

/** The studio takes the update itself, and keeps its undo history. */
async function takeUp({ gameId, file, levelsFile }: FileUpdate): Promise<void> {
  if (!file && !levelsFile) return;
  const loaded = await findGame(gameId)
    ?.load()
    .catch(() => location.reload());
  if (!loaded) return;
  const { tuningFile, levels } = loaded.default;
  if (JSON.stringify(file ? tuningFile : levels?.file) === JSON.stringify(file ?? levelsFile))
    return;
  if (file) Object.assign(loaded.default, { tuningFile: file });
  else if (levels) Object.assign(levels, { file: levelsFile });
  if (location.pathname.replace(/\/$/, '').endsWith(`/games/${gameId}`)) location.reload();
}

import.meta.hot?.on(FILE_EVENT, (update: FileUpdate) => {
  const hadFault = faults.delete(update.path);
  if (update.problem) faults.set(update.path, update.problem);
  // Vite's own overlay means that the game had no good tuning to load with.
  else if (hadFault && document.querySelector('vite-error-overlay')) location.reload();
  else void takeUp(update);
  root.render(banner());
});
import.meta.hot?.send(FILE_EVENT);
