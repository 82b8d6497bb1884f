import { useAtomValue } from 'jotai';
import { useEffect, useMemo, useState } from 'react';
import type { Progress } from './progress/schema';
import { bestOn } from './progress/scores';
import { fileOf, progressOf, publishUser } from './storage/accounts';
import { bestReplays, type Replays } from './storage/replays';
import type { User } from './user';

/** The user's progress, kept up to date with this tab and the others. Import it lazily. */
export function useProgress(user: User): Progress {
  const file = useAtomValue(fileOf(user.email).atom);
  // The store has the last word if the user record fell behind it, say while storage was full.
  useEffect(() => publishUser(user.email), [user.email]);
  return useMemo(() => file ?? progressOf(user), [file, user]);
}

/** The replay code of the best on a board, once it has been read. */
export function useBestReplay(progress: Progress, board: string | undefined): string | undefined {
  const [replays, setReplays] = useState<Replays>({});
  useEffect(() => {
    if (board) void bestReplays(progress, board).then(setReplays);
  }, [progress, board]);
  if (!board) return undefined;
  const replay = replays[board];
  return replay?.runId === bestOn(progress, board)?.runId ? replay?.text : undefined;
}
