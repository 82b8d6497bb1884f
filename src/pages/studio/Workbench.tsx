import { memo, type ReactNode } from 'react';
import type { ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { useGame } from '#game/use-game.ts';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import { EditBar } from './EditBar';
import { useEditor } from './editor/use-editor';
import { Figures } from './run/Figures';
import { RunBar } from './run/RunBar';
import { RunPrompt } from './run/RunPrompt';
import { useParam, useStudioChoices } from './run/use-studio-choices';
import { useStudioRun } from './run/use-studio-run';
import { useDraftVariant } from './share/use-draft-variant';
import type { Studio } from './studio';
import { TABS } from './tabs';
import styles from './StudioPage.module.css';

interface WorkbenchProps {
  mode: ModeId;
  playable: Playable;
  designId: string;
}

/** Everything round the game area, for one design. Saving it does not render this again. */
export const Workbench = memo(function Workbench({
  mode,
  playable,
  designId,
}: WorkbenchProps): ReactNode {
  const { game } = useGame();
  const editor = useEditor(game, mode, playable, designId);
  const choices = useStudioChoices(editor);
  const run = useStudioRun(editor, choices);
  const draft = useDraftVariant(playable, editor, choices);
  const studio: Studio = { playable, editor, choices, run, draft };

  const [wantedTab, setTab] = useParam('tab');
  const open =
    TABS.find(({ id, alias = id }) => id === wantedTab || alias === wantedTab) ?? TABS[0];

  return (
    <>
      <RunPrompt run={run} />
      <RunBar choices={choices} again={run.again} />
      <Figures />
      <div data-holds-focus data-wide={open?.wide} className={styles.panel}>
        <SegmentedControl
          label="Section"
          hideLabel
          className={styles.sections}
          value={open?.id ?? ''}
          options={TABS.map(({ id, label }) => ({ value: id, label }))}
          onChange={(id) => setTab(id === TABS[0]?.id ? undefined : id)}
        />
        <EditBar editor={editor} />
        {/* All stay mounted, so that a playtest goes on and each keeps its place. */}
        {TABS.map((tab) => (
          <section
            key={tab.id}
            aria-label={tab.label}
            hidden={tab !== open}
            className={styles.section}
          >
            {tab.render(studio, tab === open)}
          </section>
        ))}
      </div>
    </>
  );
});
