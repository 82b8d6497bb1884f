import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { IconButton } from '#ui/Button.tsx';
import { useShare } from '#ui/use-share.tsx';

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
