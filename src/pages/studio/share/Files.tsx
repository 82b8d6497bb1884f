import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useGame } from '#game/use-game.ts';
import { showNotice } from '#lib/notices.ts';
import { designStore } from '#variants/design-store.ts';
import { importDesignsFile, isDesignsFile } from '#variants/designs-file.ts';
import { isHtmlFile, readExportedGame, type ExportedGame } from '#variants/exported/read.ts';
import { contentsOf, studioPath } from '#variants/my-variants.ts';
import { downloadVariant } from '#variants/file.ts';
import { Button } from '#ui/Button.tsx';
import { FileButton } from '#ui/FileButton.tsx';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import { useParam } from '../run/use-studio-choices';
import type { Studio } from '../studio';
import { readImport } from './read-import';
import { useAttempt } from './use-attempt';

export function Files({ playable, editor, draft }: Studio): ReactNode {
  const { game } = useGame();
  const [attempt, feedback] = useAttempt();
  const [, setDesign] = useParam('design');
  const navigate = useNavigate();

  /** It opens in its own game and mode. */
  function openAsNew({ variant, seed }: ExportedGame, file: File): string {
    const design = designStore.edit(contentsOf(variant));
    const isHere = design.game === game.id && design.mode === editor.subject.mode;
    const query = new URLSearchParams({ tab: 'share', ...(seed && { seed }) });
    if (isHere && !seed) setDesign(design.id);
    else void navigate(`${studioPath(design)}&${query}`);
    focusGame();
    showNotice({ id: 'variant-kept', text: `Imported ${file.name} as a new variant.` });
    return '';
  }

  async function take(file: File): Promise<string> {
    if (await isHtmlFile(file)) return openAsNew(await readExportedGame(file), file);
    if (await isDesignsFile(file)) return importDesignsFile(file);
    const { variant, change } = await readImport(game, playable, editor.subject.mode, file);
    if (!change) return openAsNew({ variant }, file);
    editor.dispatch({ type: 'change', ...change });
    return `Imported ${file.name} into this variant.`;
  }

  return (
    <section className={panel.stack}>
      <h2>File</h2>
      <div className={panel.wrap}>
        <Button
          icon={Download}
          disabled={editor.levelFaults.length > 0}
          className={panel.grow}
          onClick={() => downloadVariant(draft.variant)}
        >
          Export JSON
        </Button>
        <FileButton
          label="Tuning file"
          accept=".json,.html,application/json,text/html"
          className={panel.grow}
          onFile={(file) => attempt(() => take(file))}
        >
          Import JSON
        </FileButton>
      </div>
      {feedback}
      <p className={panel.note}>Import JSON also opens the HTML file of an exported game.</p>
      {!import.meta.hot && (
        <p className={panel.note}>
          To publish it on this site, put the JSON file in the project’s folder scenes/{game.id}
          /variants, and build again.
        </p>
      )}
    </section>
  );
}
