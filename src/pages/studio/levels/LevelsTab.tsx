import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { isWordList } from '#kit/levels/spec.ts';
import { Button } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import { useParam } from '../run/use-studio-choices';
import type { Studio } from '../studio';
import { GridEditor } from './GridEditor';
import { WordEditor } from '../words/WordEditor';

/** Opens the mode that has levels, unless the address names this one. */
function OtherMode({ studio, isOpen }: { studio: Studio; isOpen: boolean }): ReactNode {
  const [named, setMode] = useParam('mode');
  const [mode = 'classic'] = studio.playable.levels?.modes ?? [];
  const switchMode = useEffectEvent(() => setMode(mode));
  useEffect(() => {
    if (isOpen && !named) switchMode();
  }, [isOpen, named]);
  return (
    <div className={panel.stack}>
      <p>{MODE_NAMES[studio.editor.subject.mode]} has no levels: its values lay it out.</p>
      <Button onClick={() => setMode(mode)}>Edit the levels of {MODE_NAMES[mode]}</Button>
    </div>
  );
}

export function LevelsTab({ studio }: { studio: Studio }): ReactNode {
  const { subject, draftLevels: levels, defaultLevels: own } = studio.editor;
  const spec = subject.levelSpec;
  const isOpen = useParam('tab')[0] === 'levels';
  if (!spec || !levels || !own) return <OtherMode studio={studio} isOpen={isOpen} />;
  if (isWordList(levels))
    return isWordList(own) && <WordEditor studio={studio} list={levels} own={own} />;
  return (
    spec.kind === 'grid' &&
    !isWordList(own) && (
      <GridEditor studio={studio} spec={spec} levels={levels} stock={own} isOpen={isOpen} />
    )
  );
}
