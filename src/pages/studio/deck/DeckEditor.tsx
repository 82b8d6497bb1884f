import { Play } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { firstBoard } from '#kit/levels/deal.ts';
import { MAX_CARD_LENGTH, type Pair } from '#kit/levels/deck.ts';
import type { Deck, DeckSpec } from '#kit/levels/spec.ts';
import { counted } from '#lib/format-number.ts';
import { Button } from '#ui/Button.tsx';
import { awaitsConfirming, type WordLayout } from '#variants/word-layout.ts';
import { focusGame } from '../focus';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { isEditOf } from '../table/list-box';
import styles from '../table/list-editor.module.css';
import { ListStatus } from '../table/ListStatus';
import { PasteBox } from '../table/PasteBox';
import { PastedTable } from '../table/PastedTable';
import { Questions } from '../table/Questions';
import { followCards, withPictures, type Pictures } from './card-pictures';
import { CardPictureButton, CardPicturePicker, type Card } from './CardPicture';
import { boxFor, MAX_TEXT_LENGTH, readBox } from './deck-box';

const HELP = `Paste a pair on each line, or drop a CSV or text file. A card holds ${MAX_CARD_LENGTH} characters. In a plain list, each card matches its twin.`;
const ROLES = [
  { value: 'word', label: 'Card' },
  { value: 'clue', label: 'Its match' },
  { value: 'skip', label: 'Skip' },
] as const;

function summaryOf(pairs: readonly Pair[], room: number): string {
  if (pairs.length === 0) return 'The game plays its own cards.';
  const dealt = firstBoard(pairs, room).length;
  if (dealt === pairs.length) return `${pairs.length} pairs to play.`;
  return dealt === room
    ? `${pairs.length} pairs to play. Each run deals ${dealt} of them, which fill the board.`
    : `${pairs.length} pairs to play. Each run deals ${dealt} of them, since some share cards in a way that could leave two unmatched.`;
}

interface DeckEditorProps {
  studio: Studio;
  spec: DeckSpec;
  deck: Deck;
}

export function DeckEditor({ studio, spec, deck }: DeckEditorProps): ReactNode {
  const { editor, run, choices } = studio;
  const { pairs } = deck;
  const { typedWords, wordLayout, look } = editor.details;
  /** All that is typed before the box is left is one step of the history. */
  const gesture = useRef({});
  const spare = useRef<Pictures>({});
  const playButton = useRef<HTMLButtonElement>(null);
  const box = useMemo(() => boxFor(pairs, typedWords, wordLayout), [pairs, typedWords, wordLayout]);
  const { text, layout, repeats } = box;
  const room = spec.room(editor.running, choices.options);
  const summary = useMemo(() => summaryOf(pairs, room), [pairs, room]);
  const root = useRef<HTMLDivElement>(null);
  const [picking, setPicking] = useState<{ card: Card; from: HTMLElement }>();
  // Undo may take the card away.
  const picked = pairs.some((pair) => pair.join('\n') === picking?.card.pair.join('\n')) && picking;
  const asks = awaitsConfirming(editor.details);

  function store(typed: string, chosen: WordLayout, typing?: object): void {
    const { playing, rows } = readBox(pairs, typed, chosen);
    const pictures = followCards(look?.pictures ?? {}, pairs, playing, spare.current);
    const left = Object.entries(look?.pictures ?? {}).filter(([id]) => !(id in pictures));
    spare.current = { ...spare.current, ...Object.fromEntries(left) };
    const isEmpty = rows.length === 0;
    const details = {
      typedWords: typed || undefined,
      wordLayout: isEmpty ? undefined : chosen,
      look: withPictures(look, pictures),
    };
    const levels = { ...deck, pairs: playing };
    editor.dispatch({ type: 'change', levels, details, gesture: typing });
  }

  const arrange = (changes: WordLayout, typed = text): void =>
    store(typed, { ...layout, ...changes });

  function type(typed: string): void {
    const kept = isEditOf(text, typed) ? layout : {};
    store(typed, { ...kept, unconfirmed: true }, gesture.current);
  }

  function confirm(): void {
    arrange({ unconfirmed: false });
    playButton.current?.focus({ preventScroll: true });
  }

  function play(): void {
    run.again();
    focusGame();
  }

  /** The button that was pressed goes out of view, so the focus moves to the one that leads back. */
  function pick(next?: typeof picking): void {
    flushSync(() => setPicking(next));
    (next ? root.current?.querySelector<HTMLElement>('[data-done]') : picking?.from)?.focus();
  }

  function pictureButton(row: number, column: number): ReactNode {
    const [pair, role] = [box.rowPairs[row], box.columns[column]];
    if (!pair || role === 'skip' || box.playing !== box.pairs) return null;
    const card = { pair, side: role === 'word' ? 0 : 1 } as const;
    return (
      <CardPictureButton studio={studio} card={card} onOpen={(from) => pick({ card, from })} />
    );
  }

  return (
    <div ref={root}>
      {picked && <CardPicturePicker studio={studio} card={picked.card} onDone={() => pick()} />}
      <div hidden={Boolean(picked)} className={styles.editor} onBlur={() => (gesture.current = {})}>
        <PasteBox
          label="Pairs"
          help={HELP}
          placeholder={'7 × 8 = 56\ndog = Hund\n3:15 = quarter past three'}
          maxLength={MAX_TEXT_LENGTH}
          text={text}
          onType={type}
          onFile={(contents) => store(contents, { unconfirmed: true })}
        />
        <div className={panel.stack}>
          <ListStatus problems={box.problems}>
            {summary}
            {repeats > 0 && ` ${counted(repeats, 'repeat')} left out.`}
          </ListStatus>
          {asks && (
            <Questions box={box} asksHeadings onConfirm={confirm}>
              <p>
                {box.isTwins
                  ? 'Is each row one card, which matches its twin? If not, change the separator.'
                  : 'Is each row split into two cards that match? If not, edit it or change the separator.'}
              </p>
              {box.columns.length > 2 && <p>Which two columns are the cards? Choose at the top.</p>}
            </Questions>
          )}
          {box.rows.length > 0 && (
            <PastedTable
              label="The deck as it was read"
              box={box}
              roles={ROLES}
              loneSeparator={'\t'}
              aside={pictureButton}
              onChange={arrange}
            />
          )}
          {pairs.length > 0 && (
            <Button
              ref={playButton}
              variant={asks ? 'secondary' : 'primary'}
              icon={Play}
              onClick={play}
            >
              Play this deck
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
