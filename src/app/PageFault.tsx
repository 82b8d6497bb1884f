import { RotateCw, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function PageFault({ title, text }: { title: string; text: string }): ReactNode {
  usePageTitle(title);
  return (
    <div role="alert">
      <EmptyState icon={Unplug} heading="h1" title={title} text={text}>
        {/* Browsers remember a failed import, so only a reload asks for it again. */}
        <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
          Retry
        </Button>
      </EmptyState>
    </div>
  );
}
