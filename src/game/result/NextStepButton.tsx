import { atom, useAtom } from 'jotai';
import { Award, ChevronRight, Feather, Medal, Sparkles, StepForward } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { clockText, TICKS_PER_SECOND } from '#kit/run/time.ts';
import { savedProgress } from '#account/storage/accounts.ts';
import { formatNumber } from '#lib/format-number.ts';
import { MEDAL_NAMES, type MedalTarget } from '#runs/daily/medals.ts';
import { playPath } from '#runs/record/links.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { thumbnailOf } from '#kit/contract/modes.ts';
import { useLastMode } from '#runs/record/use-last-mode.ts';
import { useLevelAddress, useLevels } from '../levels/use-levels';
import type { Finish } from '../run/credit';
import { useGame } from '../use-game';
import { nextStepOf, type Circumstances } from './next-step';
import styles from './NextStepButton.module.css';

const finishesAtom = atom<Circumstances['recent']>([]);

/** The finishes of this tab, ending with this one. */
function useRecent({ record, result }: Finish): Circumstances['recent'] {
  const [finishes, setFinishes] = useAtom(finishesAtom);
  const isNew = !finishes.some((finish) => finish.record.id === record.id);
  useEffect(() => {
    setFinishes((all) => [
      ...all.filter((other) => other.record.id !== record.id),
      { record, result },
    ]);
  }, [record, result, setFinishes]);
  return isNew ? [...finishes, { record, result }] : finishes;
}

const targetText = ([score, seconds]: MedalTarget): string =>
  seconds === undefined
    ? formatNumber(score)
    : `${formatNumber(score)} in ${clockText(seconds * TICKS_PER_SECOND)}`;

interface NextStepProps {
  finish: Finish;
  onPlayAgain: () => void;
}

export function NextStepButton({ finish, onPlayAgain }: NextStepProps): ReactNode {
  const { game } = useGame();
  const { owner, mode } = finish.record;
  const lastMode = useLastMode();
  const navigate = useNavigate();
  const levelAddress = useLevelAddress();
  const step = nextStepOf(game, finish, {
    levelCount: useLevels().length,
    recent: useRecent(finish),
    progress: owner ? savedProgress(owner) : undefined,
  });
  const look = { className: styles.step, 'data-next-step': step?.kind };
  const worded = (text: string, figure?: string): ReactNode => (
    <>
      <span>{text}</span> {figure && <strong>{figure}</strong>}
      <ChevronRight size={20} />
    </>
  );

  switch (step?.kind) {
    case 'level':
      return (
        // A button, since Space does not follow a link.
        <Button
          {...look}
          data-autofocus
          variant="primary"
          icon={StepForward}
          onClick={() => void navigate(levelAddress(step.number), { replace: true })}
        >
          {worded('Next Level')}
        </Button>
      );
    case 'medal':
      return (
        <Button {...look} icon={Medal} onClick={onPlayAgain}>
          {worded(`Go for ${MEDAL_NAMES[step.place]}`, step.target && targetText(step.target))}
        </Button>
      );
    case 'easy':
      return (
        <ButtonLink {...look} to={playPath(game, { mode, variant: 'easy' })} icon={Feather}>
          {worded('Try Easy')}
        </ButtonLink>
      );
    case 'deluxe':
      return (
        <ButtonLink {...look} to={playPath(game, { mode: 'deluxe' })} icon={Sparkles}>
          {worded('Try Deluxe')}
        </ButtonLink>
      );
    case 'achievement':
      return (
        <Button {...look} icon={Award} onClick={onPlayAgain}>
          {worded(step.description, `${formatNumber(step.reached)}/${formatNumber(step.goal)}`)}
        </Button>
      );
    case 'game':
      return (
        <ButtonLink
          {...look}
          to={playPath(
            step.game,
            step.forTwo ? { mode: step.forTwo, players: '2' } : { mode: lastMode(step.game) },
          )}
        >
          <img
            src={thumbnailOf(step.game, step.forTwo ?? lastMode(step.game))}
            alt=""
            width={64}
            height={40}
          />
          {worded(`Try ${step.game.title}`)}
        </ButtonLink>
      );
    case undefined:
      return null;
  }
}
