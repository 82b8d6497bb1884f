import { Play } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { A_TO_Z } from '#kit/levels/alphabet.ts';
import { sameLevels } from '#kit/levels/check.ts';
import type { WordList } from '#kit/levels/spec.ts';
import { MAX_WORDS, toWordList, wordsOf, type WordRules } from '#kit/levels/words.ts';
import { counted } from '#lib/format-number.ts';
import { Button } from '#ui/Button.tsx';
import { Select } from '#ui/Select.tsx';
import { Switch } from '#ui/Switch.tsx';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { isEditOf } from '../table/list-box';
import styles from '../table/list-editor.module.css';
import { ListStatus } from '../table/ListStatus';
import { PasteBox } from '../table/PasteBox';
import { PastedTable } from '../table/PastedTable';
import { Questions } from '../table/Questions';
import { ALPHABETS } from './alphabets';
import { awaitsConfirming, type WordLayout } from '#variants/word-layout.ts';
import { boxFor, MAX_TEXT_LENGTH, readBox, wordText } from './word-box';

const ROLES = [
  { value: 'word', label: 'Word' },
  { value: 'clue', label: 'Clue' },
  { value: 'skip', label: 'Skip' },
] as const;
const HELP = `Paste up to ${MAX_WORDS.toLocaleString('en')} words or phrases, or drop a CSV or text file. To give a clue, put it after a colon.`;
const ALPHABET_CHOICES = ALPHABETS.map(({ name, letters }) => ({
  value: letters,
  label: name,
})).toSorted((one, other) => one.label.localeCompare(other.label, 'en'));

interface WordEditorProps {
  studio: Studio;
  list: WordList;
  /** The list in the game's file. */
  own: WordList;
}

export function WordEditor({ studio: { editor, run }, list, own }: WordEditorProps): ReactNode {
  /** All that is typed before the box is left is one step of the history. */
  const gesture = useRef({});
  const playButton = useRef<HTMLButtonElement>(null);
  const isOwn = useMemo(() => sameLevels(list, own), [list, own]);
  const words = useMemo(() => wordsOf(list), [list]);
  const { typedWords, wordLayout } = editor.details;
  const box = useMemo(
    () => boxFor({ list, own }, typedWords, wordLayout),
    [list, own, typedWords, wordLayout],
  );
  const { text, layout, repeats, problems } = box;
  const asks = awaitsConfirming(editor.details) || !sameLevels(box.list, list);
  const hasSides = box.asks.columns && box.columns.length === 2;
  const alphabet = layout.alphabet ?? list.alphabet ?? A_TO_Z;
  const isListed = ALPHABET_CHOICES.some(({ value }) => value === alphabet);

  function store(levels: WordList, typed: string, chosen: WordLayout, typing?: object): void {
    const details = { typedWords: typed, wordLayout: chosen };
    editor.dispatch({ type: 'change', levels, details, gesture: typing });
  }

  /** New text is confirmed anew, unless it is a plain list. */
  function take(typed: string, kept: WordLayout, typing?: object): void {
    const read = readBox({ list, own }, typed, kept);
    store(
      read.list,
      typed,
      { ...kept, unconfirmed: Object.values(read.asks).includes(true) },
      typing,
    );
  }

  function arrange(changes: WordLayout, typed = text): void {
    const chosen = { ...layout, ...changes };
    store(readBox({ list, own }, typed, chosen).list, typed, chosen);
  }

  function setRules(rules: Partial<WordRules>): void {
    editor.dispatch({ type: 'change', levels: toWordList(words, { ...list, ...rules }) });
  }

  function confirm(): void {
    arrange({ unconfirmed: false });
    playButton.current?.focus({ preventScroll: true });
  }

  function play(): void {
    run.again();
    focusGame();
  }

  return (
    <div className={styles.editor} onBlur={() => (gesture.current = {})}>
      <div className={panel.stack}>
        <PasteBox
          label="Words"
          help={HELP}
          placeholder={'necessary\nice cream: A cold treat\nrhythm, island, café'}
          maxLength={MAX_TEXT_LENGTH}
          text={text}
          onType={(typed) => take(typed, isEditOf(text, typed) ? layout : {}, gesture.current)}
          onFile={(contents) => take(contents, {})}
        />
        {text.trim() !== '' && (
          <>
            <Select
              label="Alphabet"
              value={alphabet}
              options={
                isListed
                  ? ALPHABET_CHOICES
                  : [{ value: alphabet, label: 'The list’s own' }, ...ALPHABET_CHOICES]
              }
              onChange={(letters) => arrange({ alphabet: letters })}
            />
            <Switch
              label="Go on after a missed word"
              checked={list.afterMiss === 'continue'}
              onChange={(goesOn) => setRules({ afterMiss: goesOn ? 'continue' : 'end' })}
            />
            <Switch
              label="Play every word"
              checked={list.deal === 'all'}
              onChange={(all) => setRules({ deal: all ? 'all' : 'sample' })}
            />
            {list.deal === 'sample' && (
              <p className={panel.note}>
                A run deals a few words of the length that the player picks.
              </p>
            )}
          </>
        )}
      </div>
      <div className={panel.stack}>
        <ListStatus problems={problems}>
          {isOwn
            ? `The game plays its own ${counted(words.length, 'word')}.`
            : `${counted(words.length, 'word')} to play.`}
          {repeats > 0 && ` ${counted(repeats, 'repeat')} left out.`}
        </ListStatus>
        {asks && (
          <Questions
            box={box}
            asksHeadings={box.asks.headings}
            onConfirm={confirm}
            onSwap={hasSides ? () => arrange({ columns: box.columns.toReversed() }) : undefined}
          >
            {box.asks.columns && (
              <p>
                {hasSides
                  ? 'Which side holds the words, and which the clues?'
                  : 'What is each column, and which is the clue? Choose at its top.'}
              </p>
            )}
            {box.asks.items && (
              <p>Is each row one word to guess? If not, edit it or change the separator.</p>
            )}
          </Questions>
        )}
        {box.rows.length > 0 && (
          <PastedTable label="The list as it was read" box={box} roles={ROLES} onChange={arrange} />
        )}
        <Button
          ref={playButton}
          variant={asks ? 'secondary' : 'primary'}
          icon={Play}
          onClick={play}
        >
          Play this list
        </Button>
        {text.trim() === '' && (
          <Button onClick={() => store(list, wordText(list), { alphabet: list.alphabet })}>
            Edit the game’s own list
          </Button>
        )}
      </div>
    </div>
  );
}
