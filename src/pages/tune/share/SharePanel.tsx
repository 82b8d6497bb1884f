import { Download, Link2, Play, Upload } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { useHref } from 'react-router-dom';
import { useGame } from '../../../game/use-game';
import { playPath } from '../../../runs/links';
import { Button, ButtonLink } from '../../../ui/Button';
import { downloadText } from '../../../ui/download-text';
import { useShare } from '../../../ui/use-share';
import { changesFrom, tunableValues } from '../editor/draft';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import type { RunChoices } from '../run/use-run-choices';
import { makeVariant } from '../../../runs/variant-format';
import { variantFragment } from '../../../runs/variant-link';
import { readPresetFile, writePresetFile } from './preset-file';
import { Presets } from './Presets';
import { useOutcome } from './use-outcome';

interface ShareProps {
  editor: Editor;
  choices: RunChoices;
}

function Files({ editor }: { editor: Editor }): ReactNode {
  const { subject, defaults, running, dispatch } = editor;
  const picker = useRef<HTMLInputElement>(null);
  const [attempt, outcome] = useOutcome();

  async function take(file: File): Promise<string> {
    const values = await readPresetFile(subject, defaults, file);
    dispatch({ type: 'load', values });
    const count = Object.keys(changesFrom(defaults, values)).length;
    const differ = count === 1 ? '1 value differs' : `${count} values differ`;
    return `Imported ${file.name}: ${differ} from the defaults.`;
  }

  function exportFile(): void {
    const name = `${subject.gameId}-${subject.mode}.json`;
    downloadText(name, writePresetFile(subject, running), 'application/json');
  }

  return (
    <section className={panel.stack}>
      <h2>Files</h2>
      <p className={panel.note}>
        A file may hold only some values; the rest are the defaults.
        {!import.meta.hot && ' To write values to the project, open this page under “npm run dev”.'}
      </p>
      <div className={panel.wrap}>
        <Button icon={Download} className={panel.grow} onClick={exportFile}>
          Export JSON
        </Button>
        <Button icon={Upload} className={panel.grow} onClick={() => picker.current?.click()}>
          Import JSON
        </Button>
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        aria-label="Tuning file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) attempt(() => take(file));
          target.value = '';
        }}
      />
      {outcome}
    </section>
  );
}

function VariantLink({ editor, choices }: ShareProps): ReactNode {
  const { fixedSeed: seed, options } = choices;
  const { game } = useGame();
  const { subject, running } = editor;
  const [share, dialog] = useShare();
  const fragment = useMemo(
    () =>
      variantFragment(
        game,
        makeVariant(game, subject.mode, { options, values: tunableValues(subject, running) }),
      ),
    [subject, game, running, options],
  );
  const path = playPath(game, { mode: subject.mode, ...(seed && { seed }) }) + fragment;
  const url = location.origin + useHref(path);
  return (
    <section className={panel.stack}>
      <h2>Link</h2>
      <p className={panel.note}>
        Anyone with the link plays these values{seed && ' on this seed'}. Their runs are labelled
        Tuned and count for nothing.
      </p>
      <div className={panel.wrap}>
        <Button
          icon={Link2}
          className={panel.grow}
          onClick={() => share(`${game.title}, tuned`, url)}
        >
          Share link
        </Button>
        <ButtonLink to={path} icon={Play} className={panel.grow}>
          Play the variant
        </ButtonLink>
      </div>
      {dialog}
    </section>
  );
}

export function SharePanel({ editor, choices }: ShareProps): ReactNode {
  return (
    <>
      {editor.faults.size > 0 && (
        <p className={panel.warning}>
          Not in use, and so not kept or shared: {[...editor.faults.keys()].join(', ')}. Values says
          why.
        </p>
      )}
      <VariantLink editor={editor} choices={choices} />
      <Files editor={editor} />
      <Presets editor={editor} />
    </>
  );
}
