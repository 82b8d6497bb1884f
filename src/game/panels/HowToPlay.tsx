import { Gamepad2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Panel } from '../../ui/Panel';
import { GamepadHelp } from '../gamepad/GamepadHelp';
import { useControls } from '../use-controls';
import { Facts } from '../../ui/Facts';
import styles from './HowToPlay.module.css';
import { keyLines, type KeyLine } from '../../settings/key-lines';
import { Keys } from '../../settings/Keys';

function keyRow({ does, sets }: KeyLine): [string, ReactNode] {
  const alternatives = sets.map((names, index) => (
    <Fragment key={index}>
      {index > 0 && <span className={styles.or}>or</span>}
      <Keys keys={names} />
    </Fragment>
  ));
  return [does, alternatives];
}

export function HowToPlay(): ReactNode {
  const { mode, controls } = useControls();
  const usesP = controls.actions.some(
    ({ keys }) => keys.includes('KeyP') || keys.includes('letter:p'),
  );
  const pause = { does: 'Pause', sets: usesP ? [['Escape']] : [['letter:p'], ['Escape']] };
  const needsTwoThumbs = controls.buttons && !mode.turnBased;
  return (
    <Panel title="How to Play" icon={Gamepad2} className={styles.panel}>
      <p>{mode.objective}</p>
      <h3>Keyboard</h3>
      <Facts rows={[...keyLines(controls.actions), pause].map(keyRow)} />
      <h3>{needsTwoThumbs ? 'Touch' : 'Touch and mouse'}</h3>
      <Facts rows={controls.touch.map(({ gesture, does }) => [does, gesture])} />
      <GamepadHelp />
    </Panel>
  );
}
