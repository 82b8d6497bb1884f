import { Plus, Users, X } from 'lucide-react';
import { useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '#ui/Button.tsx';
import { Panel } from '#ui/Panel.tsx';
import { Switch } from '#ui/Switch.tsx';
import { displayNames } from '../names';
import { MAX_NAME_LENGTH, MAX_PLAYERS, MIN_PLAYERS, NEW_PLAYER, type Player } from '../party-store';
import { PlayerAvatar } from '../PlayerAvatar';
import styles from './PartySetup.module.css';

interface PlayerListProps {
  players: readonly Player[];
  onChange: (players: Player[]) => void;
}

export function PlayerList({ players, onChange }: PlayerListProps): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const names = displayNames(players.map(({ name }) => name));
  const field = (seat: number): HTMLInputElement | undefined =>
    list.current?.querySelectorAll('input')[seat];

  function add(): void {
    // Focus within the tap itself, or a tablet will not open its keyboard.
    flushSync(() => onChange([...players, NEW_PLAYER]));
    field(players.length)?.focus();
  }

  function remove(seat: number): void {
    flushSync(() => onChange(players.toSpliced(seat, 1)));
    list.current?.parentElement?.querySelector<HTMLElement>(':scope > button')?.focus();
  }

  function toNextName(
    { key, nativeEvent, currentTarget }: KeyboardEvent<HTMLElement>,
    seat: number,
  ): void {
    if (key !== 'Enter' || nativeEvent.isComposing) return;
    if (seat + 1 < players.length) field(seat + 1)?.focus();
    else currentTarget.blur();
  }

  return (
    <Panel title="Players" icon={Users} className={styles.players}>
      <div ref={list} className={styles.list}>
        {players.map((player, seat) => {
          const name = names[seat] ?? '';
          const typed = player.name.trim();
          const isRenamed = typed !== '' && typed !== name;
          return (
            <div key={seat} role="group" aria-label={`Player ${seat + 1}`}>
              <PlayerAvatar name={name} seat={seat} size={40} />
              <input
                aria-label={`Name of player ${seat + 1}`}
                aria-describedby={isRenamed ? id + seat : undefined}
                placeholder={name}
                value={player.name}
                maxLength={MAX_NAME_LENGTH}
                autoComplete="off"
                autoCapitalize="words"
                autoCorrect="off"
                spellCheck={false}
                enterKeyHint={seat + 1 < players.length ? 'next' : 'done'}
                onKeyDown={(event) => toNextName(event, seat)}
                onChange={({ target }) =>
                  onChange(
                    players.with(seat, { ...player, name: target.value.slice(0, MAX_NAME_LENGTH) }),
                  )
                }
              />
              <Switch
                label="Easy"
                className={styles.easy}
                checked={player.easy}
                onChange={(easy) => onChange(players.with(seat, { ...player, easy }))}
              />
              {players.length > MIN_PLAYERS && (
                <IconButton icon={X} label={`Remove ${name}`} onClick={() => remove(seat)} />
              )}
              {isRenamed && (
                <p id={id + seat}>
                  Plays as <bdi>{name}</bdi>
                </p>
              )}
            </div>
          );
        })}
      </div>
      {players.length < MAX_PLAYERS && (
        <Button icon={Plus} onClick={add}>
          Add Player
        </Button>
      )}
      <p className={styles.hint}>
        Easy is a handicap: that person plays a gentler version, but loses a tie. In some games only
        part of their score counts.
      </p>
    </Panel>
  );
}
