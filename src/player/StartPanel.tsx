import { useAtomValue } from 'jotai';
import { Play } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { isBusyElsewhere } from '#game/area/focus.ts';
import { Overlay } from '#game/area/Overlay.tsx';
import { LevelNote } from '#game/levels/LevelNote.tsx';
import menu from '#game/menu/GameMenu.module.css';
import { OptionChoices } from '#game/menu/OptionChoices.tsx';
import { Poster } from '#game/menu/Poster.tsx';
import { ControlsLine } from '#game/panels/ControlsLine.tsx';
import { useMainButton } from '#game/panels/use-main-button.ts';
import type { Run } from '#game/run/resolve.ts';
import { useControls } from '#game/use-controls.ts';
import { useGame } from '#game/use-game.ts';
import { formatResult } from '#runs/ranking/format-result.ts';
import { MuteButton } from '#settings/MuteButton.tsx';
import { Button } from '#ui/Button.tsx';
import { ownTitleOf } from '#variants/variant.ts';
import type { LevelChoice } from './level-choice';
import { LevelsButton } from './LevelsButton';
import { bestKey, playerStore } from './player-store';
import styles from './StartPanel.module.css';

interface StartPanelProps {
  levels: LevelChoice;
  /** Absent while the game loads. */
  run?: Run;
  about?: ReactNode;
  onChoose: (option: string, value: string) => void;
  onStart: () => void;
}

export function StartPanel({ levels, run, about, onChoose, onStart }: StartPanelProps): ReactNode {
  const { game, atoms } = useGame();
  const { objective } = useControls();
  const startQueued = useAtomValue(atoms.startQueued);
  const main = useMainButton();
  const { terms } = levels;
  const { variant } = terms;
  const own = variant?.objective || (ownTitleOf(variant) && variant?.description);
  const { bests } = useAtomValue(playerStore.atom);
  const best = run && bests[bestKey(game, run.record, run.record.setup)];

  useLayoutEffect(() => {
    if (!isBusyElsewhere()) main.current?.focus({ preventScroll: true });
  }, [main, terms.level]);

  return (
    <Overlay
      className={styles.panel}
      actions={
        <>
          <Button
            ref={main}
            data-autofocus
            variant="primary"
            icon={Play}
            aria-busy={startQueued}
            onClick={onStart}
          >
            Start Game
          </Button>
          <LevelsButton {...levels} />
          <MuteButton className={styles.mute} />
          {about}
        </>
      }
    >
      <div className={menu.art}>
        <Poster terms={terms} picture={run?.variant?.listing?.picture} />
      </div>
      <hgroup>
        <h1>
          <bdi>{ownTitleOf(variant) ?? game.title}</bdi>
        </h1>
        {variant?.difficulty && !ownTitleOf(variant) && <p>{variant.difficulty}</p>}
        {variant?.author && (
          <p>
            By <bdi>{variant.author}</bdi>
          </p>
        )}
        {best && best.score > 0 && <p>Best {formatResult(best)}</p>}
      </hgroup>
      {(own || !terms.level) && (
        <p dir="auto" data-beside-level={terms.level}>
          {own || objective}
        </p>
      )}
      {terms.level && <LevelNote terms={terms} />}
      <OptionChoices terms={terms} run={run} onChoose={onChoose} />
      <ControlsLine />
    </Overlay>
  );
}
