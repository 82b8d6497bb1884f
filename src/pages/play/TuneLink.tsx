import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModeId } from '../../../scenes/kit/contract/entry';
import { useGame } from '../../game/use-game';
import { ButtonLink } from '../../ui/Button';
import styles from './TuneLink.module.css';

export function TuneLink({ mode }: { mode: ModeId }): ReactNode {
  const { game } = useGame();
  const to = `/tune/${game.id}${mode === 'classic' ? '' : `?mode=${mode}`}`;
  return (
    <ButtonLink to={to} icon={SlidersHorizontal} className={styles.link}>
      Tune this game
    </ButtonLink>
  );
}
