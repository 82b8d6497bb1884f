import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry } from '../../../scenes/kit/contract/entry';
import { IconButton } from '../../ui/Button';
import { useShare } from '../../ui/use-share';

export function ShareButton({ game }: { game: GameEntry }): ReactNode {
  const [share, dialog] = useShare();
  return (
    <>
      <IconButton
        icon={Share2}
        label="Share"
        onClick={() => share(`${game.title} on GameBAR`, location.href)}
      />
      {dialog}
    </>
  );
}
