import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import type { Recording, RunResult } from '#kit/contract/run.ts';
import { clockText } from '#kit/run/time.ts';
import { useGame } from '#game/use-game.ts';
import { playBack, verifiedResult, type Reached } from '#game/play-back.ts';
import { formatResult } from '#runs/ranking/format-result.ts';

export type Verification =
  | { readonly state: 'checking'; readonly percent: number }
  | { readonly state: 'verified'; readonly result: RunResult }
  | { readonly state: 'unverified'; readonly finding: string };

/** Only playback can tell that a run is timed, so until then it is the score that is claimed. */
export function resultText(verification: Verification, score: number): string {
  return verification.state === 'verified' ? formatResult(verification.result) : String(score);
}

function findingOf({ score, ticks, result }: Reached): string {
  const when = clockText(ticks);
  return result
    ? `Playback ends at ${when} with a score of ${score}.`
    : `Playback stops at ${when} with a score of ${score}, before the run has ended.`;
}

/** Plays the run to its end, unseen, to find out whether it scores what it claims. */
export function useVerification(recording: Recording | undefined, score: number): Verification {
  const mounted = useAtomValue(useGame().atoms.mounted);
  const [verification, setVerification] = useState<Verification>({ state: 'checking', percent: 0 });

  useEffect(() => {
    if (!mounted || !recording) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    const onProgress = (share: number): void => {
      const percent = Math.floor(share * 100);
      setVerification((was) =>
        was.state === 'checking' && was.percent !== percent ? { ...was, percent } : was,
      );
    };
    playBack(mounted, recording, { signal, onProgress }).then(
      (reached) => {
        const result = verifiedResult({ recording, score }, reached);
        if (result) setVerification({ state: 'verified', result });
        else setVerification({ state: 'unverified', finding: findingOf(reached) });
      },
      () => signal.aborted || setVerification({ state: 'unverified', finding: 'Playback fails.' }),
    );
    return () => leaving.abort();
  }, [mounted, recording, score]);

  return verification;
}
