import { Play } from 'lucide-react';
import { useId, useMemo, useRef, type ReactNode } from 'react';
import { sameLevels } from '#kit/levels/check.ts';
import type { WordList } from '#kit/levels/spec.ts';
import { MAX_WORDS, wordsOf } from '#kit/levels/words.ts';
import { Button } from '#ui/Button.tsx';
import { Switch } from '#ui/Switch.tsx';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { boxFor, MAX_TEXT_LENGTH, readBox } from './word-box';
import { wordText } from './word-text';
import styles from './Words.module.css';

const MOST_PROBLEMS = 20;
const MOST_SHOWN = 100;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

interface WordEditorProps {
  studio: Studio;
  list: WordList;
  /** The list in the game's file. */
  own: WordList;
}

export function WordEditor({ studio: { editor, run }, list, own }: WordEditorProps): ReactNode {
  const id = useId();
  /** All that is typed before the box is left is one step of the history. */
  const gesture = useRef({});
  const isOwn = useMemo(() => sameLevels(list, own), [list, own]);
  const words = useMemo(() => wordsOf(list), [list]);
  const { typedWords } = editor.details;
  const { text, repeats, problems } = useMemo(
    () => boxFor(list, own, typedWords),
    [list, own, typedWords],
  );

  function change(levels: WordList, typed: string | undefined, typing?: object): void {
    editor.dispatch({ type: 'change', levels, details: { typedWords: typed }, gesture: typing });
  }

  function type(typed: string): void {
    // What is cut is far past the limit, and would only fill the browser's storage.
    const kept = typed.slice(0, MAX_TEXT_LENGTH + 1);
    change(readBox(kept, list, own).list, kept, gesture.current);
  }

  function play(): void {
    run.again();
    focusGame();
  }

  return (
    <div className={styles.editor} onBlur={() => (gesture.current = {})}>
      <div className={panel.labelled}>
        <label htmlFor={id}>Words</label>
        <textarea
          id={id}
          data-typing
          aria-describedby={`${id}-help`}
          autoCapitalize="off"
          placeholder={'necessary\nice cream: A cold treat\nrhythm, island, café'}
          className={styles.box}
          value={text}
          onChange={({ target }) => type(target.value)}
        />
        <p id={`${id}-help`} className={panel.note}>
          Paste up to {counted(MAX_WORDS, 'word')} or phrases, on lines or between commas or tabs.
          To give a clue, put it after a colon.
        </p>
      </div>
      <div className={styles.summary}>
        <div role="status" className={panel.stack}>
          <p>
            {isOwn
              ? `The game plays its own ${counted(words.length, 'word')}.`
              : `${counted(words.length, 'word')} to play.`}
            {repeats > 0 && ` ${counted(repeats, 'repeat')} left out.`}
          </p>
          {problems.length > 0 && (
            <ul className={panel.problem}>
              {problems.slice(0, MOST_PROBLEMS).map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
              {problems.length > MOST_PROBLEMS && (
                <li>And {problems.length - MOST_PROBLEMS} more.</li>
              )}
            </ul>
          )}
        </div>
        <Button variant="primary" icon={Play} onClick={play}>
          Play this list
        </Button>
        {text.trim() === '' ? (
          <Button onClick={() => change(list, wordText(list))}>Edit the game’s own list</Button>
        ) : (
          <>
            <Switch
              label="Play every word"
              checked={list.deal === 'all'}
              onChange={(all) => change({ ...list, deal: all ? 'all' : 'sample' }, text)}
            />
            {list.deal === 'sample' && (
              <p className={panel.note}>
                A run deals a few words of the length that the player picks.
              </p>
            )}
            <ol aria-label="The list as it was read" className={styles.words}>
              {words.slice(0, MOST_SHOWN).map(({ word, clue }) => (
                <li key={word}>
                  <b>{word}</b> {clue}
                </li>
              ))}
            </ol>
            {words.length > MOST_SHOWN && (
              <p className={panel.note}>And {counted(words.length - MOST_SHOWN, 'more word')}.</p>
            )}
          </>
        )}
      </div>
    </div>
  );
}
