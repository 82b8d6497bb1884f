import { useAtomValue, useSetAtom } from 'jotai';
import { Play } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { MODE_NAMES, type ModeId } from '../../../scenes/kit/contract/entry';
import { modeOf, modesOf } from '../../../scenes/kit/contract/modes';
import { gameOptionsAtom } from '../../device/device-store';
import { Thumbnail } from '../../catalogue/Thumbnail';
import { ContinueButton } from './resume/ContinueButton';
import { useSavedRun } from './resume/use-resume';
import { Button } from '../../ui/Button';
import { SegmentedControl } from '../../ui/SegmentedControl';
import { Select } from '../../ui/Select';
import { isUsingField } from '../../game/area/focus';
import { Overlay } from '../../game/area/Overlay';
import { useGame } from '../../game/use-game';
import { ControlsLine } from '../../game/panels/ControlsLine';
import styles from './GameMenu.module.css';
import { GameSettingsButton, SpeedNote } from '../../game/panels/GameSettingsButton';
import { optionsKey, type RunRequest } from './run-request';
import { RunNote } from './RunNote';
import type { Runs } from './use-runs';
import { useMainButton } from '../../game/panels/use-main-button';

function RunChoices({ request }: { request: RunRequest }): ReactNode {
  const { game } = useGame();
  const [params, setParams] = useSearchParams();
  const saveOptions = useSetAtom(gameOptionsAtom);
  const modes = modesOf(game).map((value) => ({ value, label: MODE_NAMES[value] }));
  const { options: all = [] } = modeOf(game, request.mode);
  const options = all.filter(({ comfort }) => comfort || !request.locked);

  const chooseMode = (mode: ModeId): void => {
    const next = new URLSearchParams(params);
    if (mode === 'classic') next.delete('mode');
    else next.set('mode', mode);
    setParams(next, { replace: true });
  };
  const choose = (id: string, value: string): void => {
    const key = optionsKey(game, request.mode);
    saveOptions((saved) => ({ ...saved, [key]: { ...saved[key], [id]: value } }));
  };

  return (
    <>
      {modes.length > 1 && !request.locked && (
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

export function GameMenu(props: { request: RunRequest; pickUp: Runs['pickUp'] }): ReactNode {
  const { request } = props;
  const { game, bus, atoms } = useGame();
  const startQueued = useAtomValue(atoms.startQueued);
  const offer = useSavedRun(request, props.pickUp);
  const main = useMainButton();

  // Before the menu is painted, so that no Enter is lost.
  useLayoutEffect(() => {
    if (!isUsingField()) main.current?.focus({ preventScroll: true });
  }, [main]);

  return (
    <Overlay className={styles.menu} data-offer={Boolean(offer)}>
      <div className={styles.art}>
        <Thumbnail game={game} loading="eager" />
      </div>
      <RunChoices request={request} />
      <SpeedNote />
      <RunNote request={request} />
      <ControlsLine />
      {offer && <ContinueButton ref={offer.expected ? main : undefined} offer={offer} />}
      <div className={styles.actions}>
        <Button
          ref={offer?.expected ? undefined : main}
          variant={offer?.expected ? 'secondary' : 'primary'}
          size="large"
          icon={Play}
          aria-busy={startQueued}
          onClick={() => bus.emit('start')}
        >
          Start Game
        </Button>
        <GameSettingsButton compact />
      </div>
    </Overlay>
  );
}
