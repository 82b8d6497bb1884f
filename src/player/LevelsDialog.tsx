import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { isLevelOpen } from '#game/levels/is-level-open.ts';
import { LevelList } from '#game/levels/LevelList.tsx';
import styles from '#game/levels/LevelPicker.module.css';
import { useLevels } from '#game/levels/use-levels.ts';
import ways from '#game/menu/Ways.module.css';
import { useGame } from '#game/use-game.ts';
import { formatNumber } from '#lib/format-number.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import type { LevelChoice } from './level-choice';
import { bestKey, playerStore } from './player-store';

export function LevelsDialog({
  terms,
  given,
  onPick,
  onClose,
}: LevelChoice & { onClose: () => void }): ReactNode {
  const { game, atoms } = useGame();
  const setup = useAtomValue(atoms.setup);
  const { stars, bests } = useAtomValue(playerStore.atom);
  const levels = useLevels();

  function pick(level?: number): void {
    onClose();
    onPick(level);
  }
  function bestOn({ id, number }: ChoosableLevel): ReactNode {
    const best = setup && bests[bestKey(game, { ...terms, level: number, levelId: id }, setup)];
    return best && <p className={styles.best}>Best {formatNumber(best.score)}</p>;
  }

  return (
    <Dialog title="Choose a level" className={ways.dialog} onClose={onClose}>
      <LevelList
        terms={terms}
        stars={stars}
        // A seed's runs earn no stars, so they could open nothing.
        isOpen={(level) =>
          level === given || !reachesLevels(terms) || isLevelOpen(terms, levels, level, stars)
        }
        choice={(level, face) => (
          <button type="button" aria-current={level === terms.level} onClick={() => pick(level)}>
            {face}
          </button>
        )}
        best={bestOn}
        playAll={(label) => <Button onClick={() => pick()}>{label}</Button>}
      />
    </Dialog>
  );
}
