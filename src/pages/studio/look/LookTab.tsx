import { Check, RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Look } from '#kit/look/look.ts';
import { pairsOf } from '#kit/levels/deck.ts';
import { castOf, type CastMember } from '#kit/look/members.ts';
import { failedToLoad, warnUnloaded } from '#lib/late.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { changeLook } from './change-look';
import { Colors } from './Colors';
import styles from './Look.module.css';
import { PicturePicker } from './PicturePicker';
import { Portrait } from './Portrait';
import { soundName } from './sound-names';
import { SoundEditor } from './SoundEditor';
import { SoundList } from './SoundList';

interface Entry {
  readonly part: keyof Look;
  readonly id: string;
}

function useCast({ playable, editor: { running }, choices: { options } }: Studio): CastMember[] {
  const [cast, setCast] = useState<CastMember[]>([]);
  useEffect(() => {
    let isWanted = true;
    castOf(playable, running, options)
      .catch(failedToLoad)
      .then((members) => isWanted && setCast(members), warnUnloaded);
    return () => void (isWanted = false);
  }, [playable, running, options]);
  return cast;
}

/** The colours, the cast and the sounds, or the editor of one of those. */
export function LookTab({ studio }: { studio: Studio }): ReactNode {
  const { playable, editor } = studio;
  const { look } = editor.details;
  const hasDeck = pairsOf(editor.draftLevels).length > 0;
  // A deck is dealt in place of the game's own cards, which are its pickups.
  const cast = useCast(studio).filter(({ role }) => !hasDeck || role !== 'pickup');
  const root = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<Entry>();
  const member = open?.part === 'pictures' ? cast.find(({ id }) => id === open.id) : undefined;
  const own = open?.part === 'sounds' ? playable.sounds[open.id] : undefined;

  /** The button that was pressed goes, so the focus moves to the one that leads back. */
  function show(next?: Entry): void {
    flushSync(() => setOpen(next));
    const selector = next ? '[data-done]' : `[data-opens="${open?.part} ${open?.id}"]`;
    const button = root.current?.querySelector<HTMLElement>(selector);
    if (next && root.current?.parentElement) root.current.parentElement.scrollTop = 0;
    button?.focus();
  }

  const buttons = open && (
    <>
      <IconButton
        icon={RotateCcw}
        label="Back to the game’s own"
        aria-disabled={!look?.[open.part]?.[open.id]}
        onClick={() => changeLook(studio, { [open.part]: { [open.id]: undefined } })}
      />
      <Button data-done icon={Check} onClick={() => show()}>
        Done
      </Button>
    </>
  );

  function view(): ReactNode {
    if (member) {
      return (
        <PicturePicker
          title={member.name}
          member={member}
          value={look?.pictures?.[member.id]}
          onChange={(picture, gesture) =>
            changeLook(studio, { pictures: { [member.id]: picture } }, gesture)
          }
        >
          {buttons}
        </PicturePicker>
      );
    }
    if (open && own) {
      return (
        <>
          <div className={styles.heading}>
            <h2>{soundName(editor.subject.gameId, open.id)}</h2>
            {buttons}
          </div>
          <SoundEditor
            value={look?.sounds?.[open.id]}
            own={own}
            onChange={(sound, gesture) =>
              changeLook(studio, { sounds: { [open.id]: sound } }, gesture)
            }
          />
        </>
      );
    }
    return (
      <>
        <Colors editor={editor} />
        <section className={panel.stack}>
          <h2>Cast</h2>
          {hasDeck && (
            <p className={panel.note}>Your deck’s cards get their pictures under Levels.</p>
          )}
          <div role="group" aria-label="Cast" className={styles.cast}>
            {cast.map((one) => (
              <button
                key={one.id}
                type="button"
                data-opens={`pictures ${one.id}`}
                data-changed={look?.pictures?.[one.id] && true}
                onClick={() => show({ part: 'pictures', id: one.id })}
              >
                <Portrait picture={look?.pictures?.[one.id]} member={one} />
                {one.name}
              </button>
            ))}
          </div>
        </section>
        <SoundList studio={studio} onOpen={(id) => show({ part: 'sounds', id })} />
      </>
    );
  }

  return (
    <div ref={root} className={styles.look}>
      {view()}
    </div>
  );
}
