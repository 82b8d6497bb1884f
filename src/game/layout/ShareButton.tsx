import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPath, useLocation } from 'react-router-dom';
import { lateComponent } from '#lib/late.ts';
import { publicLink } from '#lib/public-link.ts';
import { SITE_NAME } from '#lib/site.ts';
import { IconButton } from '#ui/Button.tsx';
import { useShare } from '#ui/share/use-share.tsx';

const GameDialog = lateComponent(async () => (await import('../share/GameDialog')).GameDialog);

export function ShareButton({ title }: { title: string }): ReactNode {
  const [share, dialog] = useShare(GameDialog);
  const place = useLocation();
  return (
    <>
      <IconButton
        icon={Share2}
        label="Share"
        onClick={() =>
          share({
            title: 'Share',
            subject: `${title} on ${SITE_NAME}`,
            link: publicLink(createPath(place)),
          })
        }
      />
      {dialog}
    </>
  );
}
