import { Play } from 'lucide-react';
import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { sameLevels } from '../../../../scenes/kit/levels/check';
import type { WordList } from '../../../../scenes/kit/levels/spec';
import {
  MAX_WORDS,
  toWordList,
  wordCountProblem,
  wordsOf,
  type Word,
} from '../../../../scenes/kit/levels/words';
import { Button } from '../../../ui/Button';
import { Switch } from '../../../ui/Switch';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { MAX_TEXT_LENGTH, readWordText, wordText } from './word-text';
import styles from './Words.module.css';

const MOST_PROBLEMS = 20;
const MOST_SHOWN = 100;

interface Typed {
  readonly text: string;
  /** The list that this text stands for. Undo and Reset put another in its place. */
  readonly list: WordList;
  readonly repeats?: number;
  readonly problems?: readonly string[];
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** An edit to a long list goes on dealing samples of it. A new list is played whole. */
function dealFor(words: readonly Word[], before: WordList): WordList['deal'] {
  const old = new Set(wordsOf(before).map(({ word }) => word));
  return words.filter(({ word }) => old.has(word)).length * 2 > old.size ? before.deal : 'all';
}

function readTyped(text: string, before: WordList, own: WordList): Typed {
  const refuse = (problem: string): Typed => ({
    text,
    list: before,
    problems: [`${problem} The last good list still plays.`],
  });
  if (text.length > MAX_TEXT_LENGTH)
    return refuse(`The text is too long for ${counted(MAX_WORDS, 'word')}.`);
  const { words, repeats, problems } = readWordText(text);
  if (words.length === 0) return { text, list: own, problems };
  const tooMany = wordCountProblem(words.length);
  if (tooMany) return refuse(tooMany);
  return { text, list: toWordList(words, dealFor(words, before)), repeats, problems };
}

interface WordEditorProps {
  studio: Studio;
  list: WordList;
  /** The list in the game's file. */
  own: WordList;
}

export function WordEditor({ studio: { editor, run }, list, own }: WordEditorProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<Typed>();
  /** All that is typed before the box is left is one step of the history. */
  const gesture = useRef({});
  const isOwn = useMemo(() => sameLevels(list, own), [list, own]);
  const current = useMemo((): Typed => {
    if (typed && sameLevels(typed.list, list)) return typed;
    // The game's own dictionary would only be in the way of a list to be pasted.
    return { text: isOwn && list.deal === 'sample' ? '' : wordText(list), list };
  }, [typed, list, isOwn]);
  const { text, repeats = 0, problems = [] } = current;
  const words = useMemo(() => wordsOf(list), [list]);

  function take(next: Typed): void {
    setTyped(next);
    editor.dispatch({ type: 'changeLevels', levels: next.list, gesture: gesture.current });
  }

  function play(): void {
    run.again();
    focusGame();
  }

  return (
    <div className={styles.editor}>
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
          onChange={({ target }) => take(readTyped(target.value, list, own))}
          onBlur={() => (gesture.current = {})}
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
          <Button onClick={() => setTyped({ text: wordText(list), list })}>
            Edit the game’s own list
          </Button>
        ) : (
          <>
            <Switch
              label="Play every word"
              checked={list.deal === 'all'}
              onChange={(all) =>
                take({ ...current, list: { ...list, deal: all ? 'all' : 'sample' } })
              }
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
