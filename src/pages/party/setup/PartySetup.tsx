import { useAtom } from 'jotai';
import { Play } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useMenuGamepads } from '#game/gamepad/use-menu-gamepads.ts';
import { randomToken } from '#lib/random-token.ts';
import { Button } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { newParty } from '../party';
import { partyStore, setParty, type Choices } from '../party-store';
import { GamePicker } from './GamePicker';
import styles from './PartySetup.module.css';
import { PlayerList } from './PlayerList';

export function PartySetup(): ReactNode {
  const [{ choices }, update] = useAtom(partyStore.atom);
  const page = useRef<HTMLDivElement>(null);
  useMenuGamepads(page);

  function change(changes: Partial<Choices>): void {
    update((stored) => ({ ...stored, choices: { ...stored.choices, ...changes } }));
  }

  return (
    <div ref={page} className={classNames('page-width', styles.page)}>
      <div className={styles.head}>
        <h1>Party</h1>
        <p>
          Two to six people, one device. Everyone gets one turn on the same course. No account is
          needed, and nothing goes on anyone’s profile.
        </p>
      </div>
      <PlayerList players={choices.players} onChange={(players) => change({ players })} />
      <GamePicker choices={choices} onChange={change} />
      <div className={styles.start}>
        <Button
          variant="primary"
          size="large"
          icon={Play}
          onClick={() => setParty(newParty(choices, randomToken(8)))}
        >
          Start Party
        </Button>
      </div>
    </div>
  );
}
