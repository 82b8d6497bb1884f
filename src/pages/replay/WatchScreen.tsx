import { useAtomValue, useStore } from 'jotai';
import { RotateCcw, Share2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { MuteButton } from '#settings/MuteButton.tsx';
import { GameArea } from '#game/area/GameArea.tsx';
import { Overlay } from '#game/area/Overlay.tsx';
import { Scoreboard } from '#game/area/Scoreboard.tsx';
import { PlayLayout } from '#game/layout/PlayLayout.tsx';
import { useGame } from '#game/use-game.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import type { OpenedReplay } from '#runs/replay/open-replay.ts';
import { ShareDialog } from '#runs/replay/ShareDialog.tsx';
import { LeftOutNote } from '#variants/VariantNote.tsx';
import { ownTitleOf } from '#variants/variant.ts';
import { Claim } from './Claim';
import { InputLights } from './InputLights';
import { BeatButton, TakeOverButton } from './PlayOnButtons';
import { ReplayPanel } from './ReplayPanel';
import { obeyKey, Transport } from './Transport';
import { useLook } from './use-look';
import { usePlayback } from './use-playback';
import { resultText, useVerification } from './use-verification';
import styles from './Watch.module.css';

function ShareReplay({
  replay: { game, code, variant },
  result,
}: {
  replay: OpenedReplay;
  result: string;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {open && (
        <ShareDialog
          title="Share Replay"
          {...{ game, code, result, variant }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface WatchScreenProps {
  replay: OpenedReplay;
  /** The game has loaded, and the replay turns out not to fit it. */
  onObstacle: (obstacle: string) => void;
}

export function WatchScreen({ replay, onObstacle }: WatchScreenProps): ReactNode {
  const { game, atoms } = useGame();
  const store = useStore();
  const status = useAtomValue(atoms.status);
  const playable = useAtomValue(atoms.mounted)?.playable;
  const fit = useMemo(
    () => playable && fitToGame(game, playable, replay.recording),
    [game, playable, replay],
  );
  const { recording, tuned = false } = fit?.ok ? fit : {};
  const loaded = useLook(game, playable, replay);
  const playback = usePlayback(loaded && recording, loaded?.skin);
  const verification = useVerification(recording, replay.score);

  useEffect(() => {
    if (fit && !fit.ok) onObstacle(fit.obstacle);
  }, [fit, onObstacle]);

  return (
    <PlayLayout
      game={game}
      variant={replay.variant}
      subtitle={replay.variant && !ownTitleOf(replay.variant) && <bdi>{replay.variant.name}</bdi>}
      share={<ShareReplay replay={replay} result={resultText(verification, replay.score)} />}
      info={<ReplayPanel {...{ replay, verification, tuned }} />}
      toolbar={
        <>
          <Scoreboard />
          <MuteButton />
        </>
      }
    >
      <div className={styles.watch}>
        <div className={styles.row}>
          <div className={styles.said}>
            <Claim {...{ replay, verification, tuned }} />
            {loaded?.look?.leftOut && <LeftOutNote ids={loaded.look.leftOut} />}
          </div>
          <BeatButton {...{ replay, verification }} />
        </div>
        <div
          onClick={({ target }) => target instanceof HTMLCanvasElement && playback.toggle()}
          onKeyDown={(event) => {
            const onArea = (event.target as Element).matches('[role=application]');
            if (onArea) obeyKey(event, playback, store.get(atoms.tick));
          }}
        >
          <GameArea watchOnly>
            {status === 'finished' && (
              <Overlay>
                <h2>End of the replay</h2>
                {verification.state === 'verified' && <p>{verification.result.reason}</p>}
                <Button icon={RotateCcw} onClick={playback.toggle}>
                  Watch Again
                </Button>
              </Overlay>
            )}
          </GameArea>
        </div>
        <Transport playback={playback} length={replay.recording.ticks} />
        <div className={styles.row}>
          <InputLights input={replay.recording.log.input} />
          <TakeOverButton {...{ replay, verification }} />
        </div>
      </div>
    </PlayLayout>
  );
}
