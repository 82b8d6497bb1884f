import { useSetAtom } from 'jotai';
import { Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { MODE_NAMES, type ModeId } from '../../../scenes/kit/contract/entry';
import { modeOf, modesOf } from '../../../scenes/kit/contract/modes';
import { gameOptionsAtom } from '../../device/device-store';
import { Thumbnail } from '../../library/Thumbnail';
import { Button } from '../../ui/Button';
import { SegmentedControl } from '../../ui/SegmentedControl';
import { Select } from '../../ui/Select';
import { isUsingField } from '../area/focus';
import { Overlay } from '../area/Overlay';
import { useGame } from '../session/use-game';
import { ControlsLine } from './ControlsLine';
import styles from './GameMenu.module.css';
import { GameSettingsButton, SpeedNote } from './GameSettingsButton';
import { optionsKey, type RunRequest } from './run-request';

function RunChoices({ request }: { request: RunRequest }): ReactNode {
  const { game } = useGame();
  const [params, setParams] = useSearchParams();
  const saveOptions = useSetAtom(gameOptionsAtom);
  const modes = modesOf(game).map((value) => ({ value, label: MODE_NAMES[value] }));
  const { options = [] } = modeOf(game, request.mode);

  const chooseMode = (mode: ModeId): void => {
    const next = new URLSearchParams(params);
    if (mode === 'classic') next.delete('mode');
    else next.set('mode', mode);
    setParams(next, { replace: true });
  };
  const choose = (id: string, value: string): void =>
    saveOptions((all) => ({
      ...all,
      [optionsKey(game, request.mode)]: { ...request.options, [id]: value },
    }));

  return (
    <>
      {modes.length > 1 && (
        <SegmentedControl
          label="Mode"
          hideLabel
          className={styles.modes}
          value={request.mode}
          options={modes}
          onChange={chooseMode}
        />
      )}
      {options.length > 0 && (
        <div className={styles.options}>
          {options.map(({ id, label, choices }) => (
            <Select
              key={id}
              label={label}
              value={request.options[id] ?? ''}
              options={choices}
              onChange={(value) => choose(id, value)}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function GameMenu({ request }: { request: RunRequest }): ReactNode {
  const { game, bus } = useGame();
  const start = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isUsingField()) start.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Overlay className={styles.menu}>
      <div className={styles.art}>
        <Thumbnail game={game} loading="eager" />
      </div>
      <RunChoices request={request} />
      <SpeedNote />
      {request.seed && <p>Seed “{request.seed}”: ranked only against other runs on this seed.</p>}
      <ControlsLine />
      <div className={styles.actions}>
        <Button
          ref={start}
          variant="primary"
          size="large"
          icon={Play}
          onClick={() => bus.emit('start')}
        >
          Start Game
        </Button>
        <GameSettingsButton compact />
      </div>
    </Overlay>
  );
}
