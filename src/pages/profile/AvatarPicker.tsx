import { Check } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Avatar } from '#account/avatar/Avatar.tsx';
import { LOOKS, lookUrl } from '#account/avatar/looks.ts';
import { Coins } from '#account/Coins.tsx';
import { counted } from '#lib/format-number.ts';
import { costOf, withLook } from '#account/progress/edits.ts';
import { changeProgress } from '#account/storage/accounts.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import styles from './AvatarPicker.module.css';
import dialog from '#ui/dialog-content.module.css';
import type { ProfileProps } from './profile-props';

export function AvatarPicker(props: ProfileProps & { onClose: () => void }): ReactNode {
  const { user, progress, onClose } = props;
  const worn = LOOKS.find(({ id }) => lookUrl(id, user.username) === user.avatar)?.id;
  const [chosen, setChosen] = useState(worn ?? 'original');
  const group = useId();
  const cost = costOf(progress, chosen);
  const short = cost - user.coins;

  function wear(): void {
    changeProgress(progress, (current, stamp) => withLook(current, chosen, stamp));
    onClose();
  }

  return (
    <Dialog title="Edit Profile" className={styles.picker} onClose={onClose}>
      <p className={dialog.text}>
        Choose an avatar. You have <Coins amount={user.coins} />
      </p>
      <div role="radiogroup" aria-label="Avatar" className={styles.looks}>
        {LOOKS.map(({ id, name }) => {
          const price = costOf(progress, id);
          const held = id in progress.purchases ? 'Owned' : 'Free';
          return (
            <label key={id} className={styles.look}>
              <input
                type="radio"
                name={group}
                checked={id === chosen}
                data-autofocus={id === chosen || undefined}
                onChange={() => setChosen(id)}
              />
              <Avatar of={{ ...user, avatar: lookUrl(id, user.username) }} size={64} />
              {id === chosen && <Check size={20} className={styles.tick} />}
              <strong>{name}</strong>{' '}
              {price > 0 ? <Coins amount={price} /> : <span>{id === worn ? 'In use' : held}</span>}
            </label>
          );
        })}
      </div>
      <div className={dialog.actions}>
        <p role="status">{short > 0 && `Play on to earn ${counted(short, 'more coin')}.`}</p>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={short > 0} onClick={wear}>
          {cost > 0 ? `Buy for ${counted(cost, 'coin')}` : 'Use Avatar'}
        </Button>
      </div>
    </Dialog>
  );
}
