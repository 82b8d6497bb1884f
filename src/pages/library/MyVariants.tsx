import { useState, type ReactNode } from 'react';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { ExportAll } from '#variants/ExportAll.tsx';
import { useDesigns } from '#variants/use-designs.ts';
import { FileButton } from '#ui/FileButton.tsx';
import { late, lateComponent } from '#lib/late.ts';
import { Shelf } from './Shelf';
import styles from './Shelf.module.css';

// These need the games' rules, which most visitors to the library need not download.
const MyVariantCards = lateComponent(async () => (await import('./MyVariantCards')).default);
const importer = late(() => import('./import-variant'));

export function MyVariants({ query }: { query: LibraryQuery }): ReactNode {
  const [problem, setProblem] = useState<string>();
  const designs = useDesigns() ?? [];

  async function take(file: File): Promise<void> {
    setProblem(undefined);
    try {
      await (await importer.load()).importVariant(file);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <Shelf
      id="my-variants"
      title="My variants"
      text="Make one with “Tune this game”, or keep one that you were sent. They stay in this browser."
      aside={
        <div className={styles.actions}>
          {designs.length > 0 && <ExportAll />}
          <FileButton
            label="Variant file"
            accept=".json,.html,application/json,text/html"
            onFile={(file) => void take(file)}
          >
            Import a File
          </FileButton>
        </div>
      }
    >
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
      {designs.length > 0 && <MyVariantCards designs={designs} query={query} />}
    </Shelf>
  );
}
