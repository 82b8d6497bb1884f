import { Eraser, Redo2, Save, Undo2 } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { levelsPath } from '#kit/levels/file.ts';
import { showNotice } from '#lib/notices.ts';
import { NO_DETAILS, titleOf } from '#variants/design.ts';
import { designStore } from '#variants/design-store.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { useProjectWrite } from './dev/use-project-write';
import styles from './EditBar.module.css';
import { sameDetails } from './editor/history';
import type { Editor } from './editor/use-editor';
import { useAttempt } from './share/use-attempt';

/** Where Ctrl+Z belongs to the text. */
const TYPING = '[data-typing], form input, [type=search]';
const LOOK_NOT_SAVED =
  'Save writes no pictures or sounds. They stay in this variant: Publish, under Share, adds it to the project.';

function useUndoKeys(dispatch: Editor['dispatch']): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { target, ctrlKey, metaKey, shiftKey, key, code } = event;
      if (!(ctrlKey || metaKey) || (target instanceof Element && target.matches(TYPING))) return;
      // A layout with no Latin letters has its shortcuts where QWERTY does.
      const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
      if (letter !== 'z' && letter !== 'y') return;
      event.preventDefault();
      dispatch({ type: letter === 'z' && !shiftKey ? 'undo' : 'redo' });
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [dispatch]);
}

/** `aria-disabled` in place of `disabled`, which would drop the focus of whoever just pressed it. */
export function EditBar({ editor }: { editor: Editor }): ReactNode {
  const { subject, edits, levels, faults, levelFaults, isEdited, past, future, dispatch } = editor;
  const { draft, draftLevels } = editor;
  const { look } = editor.details;
  const [attempt, feedback] = useAttempt(useMemo(() => [draft, draftLevels], [draft, draftLevels]));
  const [write, dialog] = useProjectWrite('Change the specified game?', 'Save anyway');
  useUndoKeys(dispatch);

  function reset(): void {
    const design = designStore.known.get(editor.designId);
    // Undo does not outlast a reload, so a design that was named or drawn stays as well.
    const { name, typedWords } = design?.details ?? {};
    if (design && (name || design.levels || typedWords || look)) {
      designStore.edit(design);
      showNotice({ id: 'reset', text: `“${titleOf(design)}” stays in My variants.` });
    }
    dispatch({ type: 'load', details: NO_DETAILS });
  }

  async function save(): Promise<string> {
    const { gameId, mode, levelSpec } = subject;
    const problems = [...faults.values(), ...levelFaults];
    if (problems.length > 0) throw new Error(problems.join('\n'));
    if (!isEdited) return LOOK_NOT_SAVED;
    const saved = await write(gameId, { mode, values: edits, levels });
    if (!saved) return '';
    editor.takeFile(saved.file);
    if (saved.levelsFile) editor.takeLevels(saved.levelsFile);
    const names = Object.keys(edits).join(', ');
    const parts = [
      names && `${names} to scenes/${gameId}/tuning.json`,
      levels && levelsPath(gameId, levelSpec),
    ];
    const notes = [saved.note, look && LOOK_NOT_SAVED].filter(Boolean);
    return [`Saved ${parts.filter(Boolean).join(', and ')}.`, ...notes].join(' ');
  }

  return (
    <div className={styles.editBar}>
      <div>
        <IconButton
          icon={Undo2}
          label="Undo"
          aria-disabled={past.length === 0}
          onClick={() => dispatch({ type: 'undo' })}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          aria-disabled={future.length === 0}
          onClick={() => dispatch({ type: 'redo' })}
        />
        <Button
          variant="quiet"
          icon={Eraser}
          aria-disabled={!isEdited && sameDetails(editor.details, NO_DETAILS)}
          onClick={reset}
        >
          Reset all
        </Button>
        {import.meta.hot && (
          <Button
            variant="primary"
            icon={Save}
            aria-disabled={!isEdited}
            className={styles.save}
            onClick={() => (isEdited || look) && attempt(save)}
          >
            Save
          </Button>
        )}
      </div>
      {feedback}
      {dialog}
    </div>
  );
}
