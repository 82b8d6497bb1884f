import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPath, useLocation } from 'react-router-dom';
import type { GameEntry } from '#kit/contract/entry.ts';
import { IconButton } from '#ui/Button.tsx';
import { useShare } from '#ui/use-share.tsx';
import { publicLink } from '#lib/public-link.ts';
import { SITE_NAME } from '#lib/site.ts';

export function ShareButton({ game }: { game: GameEntry }): ReactNode {
  const [share, dialog] = useShare();
  const place = useLocation();
  return (
    <>
      <IconButton
        icon={Share2}
        label="Share"
        onClick={() => share(`${game.title} on ${SITE_NAME}`, publicLink(createPath(place)))}
      />
      {dialog}
    </>
  );
}
