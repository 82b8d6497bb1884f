import type { ReactNode } from 'react';
import { Publish } from '../dev/Publish';
import panel from '../panel.module.css';
import { useParam } from '../run/use-studio-choices';
import type { Studio } from '../studio';
import { DesignList } from './DesignList';
import { DetailsForm } from './DetailsForm';
import { Files } from './Files';
import { SendIt } from './SendIt';

export function SharePanel(studio: Studio): ReactNode {
  const { editor, draft } = studio;
  // What would be shared is the last good levels, which are not those that the designer sees.
  const [fault] = editor.levelFaults;
  const [tab] = useParam('tab');
  return (
    <>
      {editor.faults.size > 0 && (
        <p className={panel.warning}>
          Not in use, and so not shared: {[...editor.faults.keys()].join(', ')}. Values says why.
        </p>
      )}
      <DetailsForm {...studio} />
      {fault && (
        <p className={panel.problem}>
          Mend this under Levels before you share the variant: {fault}
        </p>
      )}
      {/* Packing the link is too slow to do, unseen, for each move of a slider. */}
      {!fault && tab === 'share' && <SendIt {...studio} />}
      {!fault && import.meta.hot && <Publish variant={draft.variant} />}
      {tab === 'share' && <DesignList {...studio} />}
      <Files {...studio} />
    </>
  );
}
