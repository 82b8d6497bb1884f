import { useAtomValue, useSetAtom } from 'jotai';
import { Play } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ModeId } from '#kit/contract/entry.ts';
import { modeOf, modesOf, twoPlayerOptions } from '#kit/contract/modes.ts';
import { gameOptionsAtom } from '#device/device-store.ts';
import { useHydrated } from '#lib/use-hydrated.ts';
import type { RunSource, RunTerms } from '#runs/record/record.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { AllSaves } from './AllSaves';
import { MainOffer, OtherOffer, useOffers } from './ContinueOffers';
import { Button } from '#ui/Button.tsx';
import { isBusyElsewhere } from '../area/focus';
import { Overlay } from '../area/Overlay';
import { useGame } from '../use-game';
import { ControlsLine } from '../panels/ControlsLine';
import styles from './GameMenu.module.css';
import { GameSettingsButton } from '../panels/GameSettingsButton';
import { optionsKey } from '../run/request';
import { type Run } from '../run/resolve';
import { Poster } from './Poster';
import { RunNote } from './RunNote';
import { LevelsButton } from '../levels/LevelsButton';
import { ModePictures } from './ModePictures';
import { MoreWays } from './MoreWays';
import { OptionChoices } from './OptionChoices';
import { useMainButton } from '../panels/use-main-button';

/** Its rules are set, so the menu offers no others. */
const isChallenge = ({ kind }: RunSource): boolean => kind === 'daily' || kind === 'race';

function ModeAndOptions({ terms, run }: Pick<GameMenuProps, 'terms' | 'run'>): ReactNode {
  const { game } = useGame();
  const [params, setParams] = useSearchParams();
  const saveOptions = useSetAtom(gameOptionsAtom);
  const modes = run?.variant?.listing?.modes ?? modesOf(game);
  const { source, variant } = terms;
  const isModeFixed = (variant && !run?.variant?.listing) || isChallenge(source);

  const chooseMode = (mode: ModeId): void => {
    const next = new URLSearchParams(params);
    next.delete('level');
    if (mode === 'classic') next.delete('mode');
    else next.set('mode', mode);
    setParams(next, { replace: true });
  };
  const choose = (id: string, value: string): void => {
    const key = optionsKey(game, terms.mode);
    saveOptions((saved) => ({ ...saved, [key]: { ...saved[key], [id]: value } }));
    // The address would go on overriding this choice.
    if (params.has('players') && id in twoPlayerOptions(modeOf(game, terms.mode))) {
      setParams(
        [...params].filter(([name]) => name !== 'players'),
        { replace: true },
      );
    }
  };

  return (
    <>
      {modes.length > 1 && !isModeFixed ? (
        <ModePictures modes={modes} value={terms.mode} onChange={chooseMode} />
      ) : (
        <div className={styles.art}>
          <Poster terms={terms} picture={run?.variant?.listing?.picture} />
        </div>
      )}
      <OptionChoices terms={terms} run={run} onChoose={choose} />
    </>
  );
}

interface GameMenuProps {
  terms: RunTerms;
  /** Absent while the game loads. */
  run?: Run;
  onStart: () => void;
  onContinue: (save: SavedRun) => void;
}

export function GameMenu({ terms, run, onStart, onContinue }: GameMenuProps): ReactNode {
  const { atoms } = useGame();
  const startQueued = useAtomValue(atoms.startQueued);
  const { expected, others } = useOffers(terms);
  const main = useMainButton();
  // Until then only the browser can focus Start Game, which an early Enter needs.
  const hydrated = useHydrated();

  // Before the menu is painted, so that no Enter is lost.
  useLayoutEffect(() => {
    if (!isBusyElsewhere()) main.current?.focus({ preventScroll: true });
  }, [main]);

  return (
    <Overlay
      className={`needs-no-saved-run ${styles.menu}`}
      data-offer={Boolean(expected ?? others[0])}
      actions={
        <>
          <LevelsButton terms={terms} />
          {!isChallenge(terms.source) && <MoreWays terms={terms} />}
          {expected && <MainOffer ref={main} save={expected} onContinue={onContinue} />}
          <div className={styles.actions}>
            <Button
              ref={expected ? undefined : main}
              variant={expected ? 'secondary' : 'primary'}
              size="large"
              icon={Play}
              aria-busy={startQueued}
              autoFocus={!hydrated}
              onClick={onStart}
            >
              Start Game
            </Button>
            <GameSettingsButton compact />
          </div>
        </>
      }
    >
      <ModeAndOptions terms={terms} run={run} />
      <RunNote terms={terms} run={run} />
      <ControlsLine />
      {/* One Continue is enough: the rest are in the list. */}
      {!expected &&
        others.map((save) => (
          <OtherOffer key={save.record.id} save={save} onContinue={onContinue} />
        ))}
      <AllSaves isOffered={others.length > 0} />
    </Overlay>
  );
}
