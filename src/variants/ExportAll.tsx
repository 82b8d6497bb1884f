import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { designsToExport, downloadDesigns } from './designs-file';

export function ExportAll(): ReactNode {
  return (
    <Button icon={Download} onClick={() => void designsToExport().then(downloadDesigns)}>
      Export all
    </Button>
  );
}
