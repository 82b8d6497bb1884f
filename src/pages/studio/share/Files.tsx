import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '#game/use-game.ts';
import { downloadVariant } from '#variants/file.ts';
import { Button } from '#ui/Button.tsx';
import { FileButton } from '#ui/FileButton.tsx';
import { changesFrom } from '../editor/draft';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { readImport } from './read-import';
import { useAttempt } from './use-attempt';

export function Files({ playable, editor, draft }: Studio): ReactNode {
  const { game } = useGame();
  const [attempt, feedback] = useAttempt();

  async function take(file: File): Promise<string> {
    const variant = await readImport(game, playable, editor.subject.mode, file);
    draft.load(variant);
    const count = Object.keys(changesFrom(editor.defaults, variant.values)).length;
    const differ = count === 1 ? '1 value differs' : `${count} values differ`;
    const levels =
      variant.levels === undefined
        ? ''
        : ` It has its own ${Array.isArray(variant.levels) ? 'levels' : 'words'}.`;
    return `Imported ${file.name}: ${differ} from the defaults.${levels}`;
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
          accept=".json,application/json"
          className={panel.grow}
          onFile={(file) => attempt(() => take(file))}
        >
          Import JSON
        </FileButton>
      </div>
      {feedback}
      {!import.meta.hot && (
        <p className={panel.note}>
          To publish it on this site, put the exported file in the project’s folder scenes/{game.id}
          /variants, and build again.
        </p>
      )}
    </section>
  );
}
