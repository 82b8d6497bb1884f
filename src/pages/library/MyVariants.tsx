import { useState, type ReactNode } from 'react';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { readStorage } from '#device/storage.ts';
import { useHydrated } from '#lib/use-hydrated.ts';
import { PRESETS_KEY, VARIANTS_KEY } from '#variants/keys.ts';
import { FileButton } from '#ui/FileButton.tsx';
import { late, lateComponent } from '#lib/late.ts';
import { Shelf } from './Shelf';
import styles from './Shelf.module.css';

// These need the games' rules, which most visitors to the library need not download.
const MyVariantCards = lateComponent(async () => (await import('./MyVariantCards')).default);
const importer = late(() => import('./import-variant'));

export function MyVariants({ query }: { query: LibraryQuery }): ReactNode {
  const [hasImported, setHasImported] = useState(false);
  const [problem, setProblem] = useState<string>();
  const hasStored = useHydrated() && [VARIANTS_KEY, PRESETS_KEY].some((key) => readStorage(key));

  async function take(file: File): Promise<void> {
    setProblem(undefined);
    try {
      await (await importer.load()).importVariant(file);
      setHasImported(true);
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
        <FileButton
          label="Variant file"
          accept=".json,application/json"
          onFile={(file) => void take(file)}
        >
          Import a File
        </FileButton>
      }
    >
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
      {(hasStored || hasImported) && <MyVariantCards query={query} />}
    </Shelf>
  );
}
