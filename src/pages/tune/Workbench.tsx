import { useState, type ReactNode } from 'react';
import type { ModeId } from '../../../scenes/kit/contract/entry';
import type { Playable } from '../../../scenes/kit/contract/playable';
import { useGame } from '../../game/use-game';
import { SegmentedControl } from '../../ui/SegmentedControl';
import { EditBar } from './EditBar';
import { useEditor } from './editor/use-editor';
import { SharePanel } from './share/SharePanel';
import { Playtest } from './playtest/Playtest';
import { Figures } from './run/Figures';
import { RunBar } from './run/RunBar';
import { RunPrompt } from './run/RunPrompt';
import { RunSettings } from './run/RunSettings';
import { useRunChoices } from './run/use-run-choices';
import { useTunedRun } from './run/use-tuned-run';
import styles from './TunePage.module.css';
import { Values } from './values/Values';

/** Everything round the game area, for one mode. */
export function Workbench({ mode, playable }: { mode: ModeId; playable: Playable }): ReactNode {
  const { game } = useGame();
  const editor = useEditor(game.id, mode, playable);
  const choices = useRunChoices(mode);
  const run = useTunedRun(editor, choices);
  const [open, setOpen] = useState('Values');

  // All stay mounted, so that a playtest goes on and each keeps its place.
  const sections = {
    Values: <Values editor={editor} />,
    Run: <RunSettings choices={choices} />,
    Playtest: <Playtest editor={editor} choices={choices} watch={run.watch} />,
    Share: <SharePanel editor={editor} seed={choices.fixedSeed} />,
  };

  return (
    <>
      <RunPrompt run={run} />
      <RunBar choices={choices} again={run.again} />
      <Figures />
      <div data-holds-focus className={styles.panel}>
        <SegmentedControl
          label="Section"
          hideLabel
          className={styles.sections}
          value={open}
          options={Object.keys(sections).map((name) => ({ value: name, label: name }))}
          onChange={setOpen}
        />
        <EditBar editor={editor} />
        {Object.entries(sections).map(([name, content]) => (
          <section key={name} aria-label={name} hidden={name !== open} className={styles.section}>
            {content}
          </section>
        ))}
      </div>
    </>
  );
}
