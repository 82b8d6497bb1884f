import { Check, ImagePlus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardPictureId, type Pair } from '#kit/levels/deck.ts';
import { MAX_PICTURES, type Picture } from '#kit/look/look.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { changeLook } from '../look/change-look';
import { PicturePicker } from '../look/PicturePicker';
import { Portrait } from '../look/Portrait';
import panel from '../panel.module.css';
import { useAttempt } from '../share/use-attempt';
import type { Studio } from '../studio';
import styles from './CardPicture.module.css';

export interface Card {
  readonly pair: Pair;
  readonly side: 0 | 1;
}

interface CardProps {
  studio: Studio;
  card: Card;
}

const idOf = ({ pair, side }: Card): string => cardPictureId(pair[side], side);

function nameOf({ pair: [one, other], side }: Card): string {
  if (side === 0) return `Picture for “${one}”`;
  return one === other ? `Picture for the twin of “${one}”` : `Picture for “${other}”`;
}

/** Shows a card's picture beside its text, and leads to the picker. */
export function CardPictureButton(
  props: CardProps & { onOpen: (button: HTMLElement) => void },
): ReactNode {
  const { studio, card, onOpen } = props;
  const picture = studio.editor.details.look?.pictures?.[idOf(card)];
  return (
    <button
      type="button"
      aria-label={nameOf(card)}
      title={nameOf(card)}
      className={styles.button}
      onClick={({ currentTarget }) => onOpen(currentTarget)}
    >
      {picture ? <Portrait picture={picture} /> : <ImagePlus aria-hidden size={20} />}
    </button>
  );
}

export function CardPicturePicker(props: CardProps & { onDone: () => void }): ReactNode {
  const { studio, card, onDone } = props;
  const pictures = studio.editor.details.look?.pictures ?? {};
  const picture = pictures[idOf(card)];
  const twin = idOf({ ...card, side: card.side === 0 ? 1 : 0 });
  const isFull = Object.keys(pictures).length >= MAX_PICTURES;

  function set(id: string, chosen?: Picture, gesture?: object): void {
    if (chosen && isFull && !pictures[id]) {
      throw new Error(`A variant can hold ${MAX_PICTURES} pictures. Remove another one first.`);
    }
    changeLook(studio, { pictures: { [id]: chosen } }, gesture);
  }
  const [attempt, feedback] = useAttempt();
  const copyToTwin = (): void =>
    attempt(() => {
      set(twin, picture);
      return 'Both cards show this picture.';
    });

  return (
    <div className={panel.stack}>
      <PicturePicker
        title={nameOf(card)}
        value={picture}
        onChange={(chosen, gesture) => set(idOf(card), chosen, gesture)}
      >
        <IconButton
          icon={Trash2}
          label="Remove the picture"
          aria-disabled={!picture}
          onClick={() => set(idOf(card))}
        />
        <Button data-done icon={Check} onClick={onDone}>
          Done
        </Button>
      </PicturePicker>
      {picture && card.pair[0] === card.pair[1] && (
        <Button onClick={copyToTwin}>Put it on both cards</Button>
      )}
      {feedback}
      <p className={panel.note}>The picture replaces the text, which screen readers still say.</p>
    </div>
  );
}
