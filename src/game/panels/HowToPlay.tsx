import { Gamepad2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Panel } from '#ui/Panel.tsx';
import { GamepadHelp } from '../gamepad/GamepadHelp';
import { useControls } from '../use-controls';
import { Facts } from '#ui/Facts.tsx';
import styles from './HowToPlay.module.css';
import { keyLines, spareKeyLines, type KeyLine } from '#settings/key-lines.ts';
import { Keys } from '#settings/Keys.tsx';

function keyRow({ does, sets }: KeyLine): [string, ReactNode] {
  const alternatives = sets.map((names, index) => (
    <Fragment key={index}>
      {index > 0 && <span className={styles.or}>or</span>}
      <Keys keys={names} />
    </Fragment>
  ));
  return [does, alternatives];
}

interface HowToPlayProps {
  hasRetry?: boolean;
  /** A variant's own. */
  objective?: string;
}

export function HowToPlay({ hasRetry = true, objective: own }: HowToPlayProps): ReactNode {
  const { mode, objective, controls, retry } = useControls();
  const usesP = controls.actions.some(
    ({ keys }) => keys.includes('KeyP') || keys.includes('letter:p'),
  );
  const pause = { does: 'Pause', sets: usesP ? [['Escape']] : [['letter:p'], ['Escape']] };
  const mouseRows = controls.actions.flatMap(({ label, mouse }) =>
    mouse ? [[label, `Hold the ${mouse} mouse button`] as const] : [],
  );
  const touchRows = controls.touch.map(({ gesture, does }) => [does, gesture] as const);
  const needsTwoThumbs = controls.buttons && !mode.turnBased && mouseRows.length === 0;
  return (
    <Panel title="How to Play" icon={Gamepad2} className={styles.panel}>
      <p dir="auto">{own ?? objective}</p>
      <h3>Keyboard</h3>
      <Facts
        rows={[
          ...keyLines(controls.actions),
          ...spareKeyLines(controls.actions),
          pause,
          ...keyLines(hasRetry ? [retry] : []),
        ].map(keyRow)}
      />
      <h3>{needsTwoThumbs ? 'Touch' : 'Touch and mouse'}</h3>
      <Facts rows={[...touchRows, ...mouseRows]} />
      <GamepadHelp hasRetry={hasRetry} />
    </Panel>
  );
}
