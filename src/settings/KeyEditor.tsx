import { useAtom, useAtomValue } from 'jotai';
import { Plus } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { ActionSpec } from '#kit/contract/controls.ts';
import { keysAtom } from '#device/device-store.ts';
import { moveFocus } from '#lib/frame.ts';
import { Button } from '#ui/Button.tsx';
import { bind, isRemappable, RESERVED, type Bindings, type Slot } from './bindings';
import { keyNameAtom } from './key-names';
import styles from './KeyEditor.module.css';
import { RETRY_ID } from './retry-action';

export interface KeyEditorProps {
  /** Where the device store keeps these keys. */
  bindingsKey: string;
  /** With the keys in force. */
  actions: readonly ActionSpec[];
}

const MOST_KEYS = 3;

interface Message {
  readonly text: string;
  /** The change that would settle a conflict. */
  readonly offer?: Bindings;
}

export function KeyEditor({ bindingsKey, actions }: KeyEditorProps): ReactNode {
  const [stored, setStored] = useAtom(keysAtom);
  const nameOf = useAtomValue(keyNameAtom);
  const [listening, setListening] = useState<Slot>();
  const [message, setMessage] = useState<Message>();
  const lastChosen = useRef<HTMLButtonElement>(null);

  function save(changes: Bindings | undefined, text: string): void {
    setStored(({ [bindingsKey]: own, ...others }) =>
      changes ? { ...others, [bindingsKey]: { ...own, ...changes } } : others,
    );
    setMessage({ text });
  }

  function choose(slot: Slot, { code, key: typed }: KeyboardEvent): void {
    const { action, index } = slot;
    const name = nameOf(code);
    // Retry gives way to any other use of its key, and takes a free one.
    const rivals = actions.filter(({ id }) => id !== RETRY_ID || id === action.id);
    const letter = `letter:${typed.toLowerCase()}`;
    const owner = rivals.find(({ keys }) => keys.includes(code) || keys.includes(letter));
    const changes = bind(rivals, slot, code);
    if (code === 'Escape') setMessage(undefined);
    else if (code === 'Delete' && action.keys.length > 1) {
      save({ [action.id]: action.keys.toSpliced(index, 1) }, `Removed a key from ${action.label}.`);
    } else if (RESERVED[code]) setMessage({ text: `${name} is needed for ${RESERVED[code]}.` });
    else if (!owner || owner.id === action.id) save(changes, `${name} is now ${action.label}.`);
    else {
      const canGive = isRemappable(owner) && changes[owner.id]?.length;
      setMessage({
        text: `${name} is already used for ${owner.label}.`,
        offer: canGive ? changes : undefined,
      });
    }
  }

  function keyButton(action: ActionSpec, index: number): ReactNode {
    const key = action.keys[index];
    const active = listening?.action.id === action.id && listening.index === index;
    return (
      <Button
        key={index}
        variant={key ? 'secondary' : 'quiet'}
        icon={key || active ? undefined : Plus}
        aria-label={key ? `${action.label}: ${nameOf(key)}` : `${action.label}: add a key`}
        aria-pressed={active}
        onClick={({ currentTarget }) => {
          // Safari does not focus a clicked button.
          moveFocus(currentTarget);
          lastChosen.current = currentTarget;
          setListening({ action, index });
          setMessage({
            text: `Press a key for ${action.label}. Esc cancels${action.keys.length > 1 && key ? '; Delete removes this key' : ''}.`,
          });
        }}
        onBlur={() => setListening(undefined)}
        // Firefox would click the button again when a newly chosen Space comes up.
        onKeyUp={(event) => event.code === key && event.preventDefault()}
        onKeyDown={(event) => {
          if (!active || event.repeat || !event.code || event.code === 'Tab') return;
          event.preventDefault();
          setListening(undefined);
          choose({ action, index }, event);
        }}
      >
        {active ? '…' : key && nameOf(key)}
      </Button>
    );
  }

  return (
    <>
      <ul className={styles.actions}>
        {actions.filter(isRemappable).map((action) => (
          <li key={action.id}>
            <span>{action.label}</span>
            {Array.from({ length: Math.min(action.keys.length + 1, MOST_KEYS) }, (_, index) =>
              keyButton(action, index),
            )}
          </li>
        ))}
      </ul>
      <div className={styles.footer}>
        <p role="status">{message?.text}</p>
        {message?.offer && (
          <Button
            variant="primary"
            onClick={() => {
              moveFocus(lastChosen.current);
              save(message.offer, 'The key has moved.');
            }}
          >
            Move it here
          </Button>
        )}
        <Button
          // A disabled button would lose the focus.
          aria-disabled={!stored[bindingsKey]}
          onClick={() => stored[bindingsKey] && save(undefined, 'The usual keys are back.')}
        >
          Reset keys
        </Button>
      </div>
    </>
  );
}
