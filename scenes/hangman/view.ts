import { CursorView } from '../kit/stage/cursor-view';
import type { Text } from '../kit/stage/layer';
import { View, type Frame } from '../kit/stage/view';
import { CREAM, SIGN, type HangmanSprite, type KeyState } from './art';
import { INK } from './bear-art';
import { BearView } from './bear-view';
import { FIELD, WORD_Y } from './layout';
import { ALPHABET } from './rules';
import type { HangmanCue, HangmanScene } from './scene';
import type { HangmanSound } from './sounds';

const SLOT = 58;
const WRONG_INK = '#9aa3c7';
const MISSED_INK = '#ffc2c9';

/** A new colour repaints a text, so it is only set when it differs. */
function inked(text: Text, color: string): Text {
  return text.style.color === color ? text : text.setColor(color);
}

export class HangmanView extends View<HangmanScene, HangmanSprite, HangmanSound> {
  private readonly layer = this.stage.layer();
  private readonly bear = new BearView(this.scene, this.stage);
  private readonly cursor = new CursorView(this.scene.cursor, this.stage);
  private readonly caption = this.stage.text(SIGN.x, SIGN.y - 22, '', {
    size: 19,
    color: '#6a5b86',
  });
  private readonly topic = this.stage.text(SIGN.x, SIGN.y + 11, '', { size: 30, color: INK });
  private readonly keys = ALPHABET.map((letter) =>
    this.stage.text(0, 0, letter, { size: 34, color: INK }),
  );
  private readonly slots: Text[] = [];
  private readonly pressedAt = new Map<string, number>();
  private solvedAt = -Infinity;

  draw({ deltaMs, hover }: Frame<HangmanScene>): void {
    const { scene, stage, layer, topic } = this;
    const { puzzle, streak, result } = scene;
    layer.put('park', FIELD.width / 2, FIELD.height / 2);
    for (const depth of [0.55, 0.75, 1]) {
      const drift = stage.reducedMotion ? 0 : (stage.time / 130) * depth;
      const x = ((depth * 2150 + drift) % (FIELD.width + 140)) - 70;
      layer
        .put('cloud', x, depth * 200 - 70)
        .setScale(depth)
        .setAlpha(0.85);
    }
    this.bear.draw(layer, deltaMs);
    layer.put('sign', SIGN.x, SIGN.y);
    this.caption.setText(
      `Word ${streak + (puzzle.isSolved ? 0 : 1)} of ${scene.tuning.wordsToWin}`,
    );
    topic.setText(puzzle.entry.topic);
    topic.setScale(Math.min(1, (SIGN.width - 24) / (topic.width || 1)));
    this.drawWord();
    const isOpen = !result && !puzzle.isSolved;
    const hovered = isOpen ? scene.cursor.cellAt(hover) : undefined;
    this.keys.forEach((text, key) => this.drawKey(text, key, key === hovered));
    if (isOpen) this.cursor.draw(layer, deltaMs);
  }

  react(cue: HangmanCue): void {
    const { stage, scene } = this;
    const { guessed, misses } = scene.puzzle;
    stage.play(cue.type, cue.type === 'hit' ? 1 + (guessed.length - misses.length) * 0.06 : 1);
    this.bear.react(cue);
    if ('letter' in cue) this.pressedAt.set(cue.letter, stage.time);
    if (cue.type !== 'solve') return;
    this.solvedAt = stage.time;
    stage.burst('star', FIELD.width / 2, WORD_Y, { count: 28, speed: 380, lifeMs: 900 });
    const streak = scene.streak > 1 ? `\n${scene.streak} in a row` : '';
    stage.floatText(SIGN.x + 20, 220, `+${cue.points}${streak}`, {
      size: 36,
      color: CREAM,
      outline: INK,
    });
  }

  /** Rises from 0 to 1 and falls again, over `ms` from `start`. */
  private pulse(start: number | undefined, ms: number): number {
    return this.stage.reducedMotion
      ? 0
      : Math.sin(this.stage.since(start ?? -Infinity, ms) * Math.PI);
  }

  private drawWord(): void {
    const { layer, stage, slots } = this;
    const { entry, guessed, balloonsLeft } = this.scene.puzzle;
    const { length } = entry.word;
    const size = Math.min(1, (FIELD.width - 20) / (length * SLOT));
    for (const unused of slots.slice(length)) unused.setVisible(false);
    Array.from(entry.word).forEach((letter, index) => {
      const isFound = guessed.includes(letter);
      const x = FIELD.width / 2 + (index - (length - 1) / 2) * SLOT * size;
      const y = WORD_Y - this.pulse(this.solvedAt + index * 55, 380) * 16;
      const scale = size * (1 + (isFound ? this.pulse(this.pressedAt.get(letter), 280) * 0.22 : 0));
      layer.put(isFound ? 'tile' : balloonsLeft > 0 ? 'blank' : 'missed', x, y).setScale(scale);
      const text = (slots[index] ??= stage.text(0, 0, '', { size: 38, color: INK }));
      inked(text, isFound ? INK : MISSED_INK)
        .setText(isFound || balloonsLeft === 0 ? letter : '')
        .setPosition(x, y - 2)
        .setScale(scale)
        .setVisible(true);
    });
  }

  private drawKey(text: Text, key: number, hovered: boolean): void {
    const { puzzle, cursor } = this.scene;
    const letter = text.text;
    const used = puzzle.countOf(letter) > 0 ? 'right' : 'wrong';
    const state: KeyState = puzzle.guessed.includes(letter) ? used : 'fresh';
    const { x, y } = cursor.centerOf(key);
    const scale =
      (hovered && state === 'fresh' ? 1.08 : 1) -
      this.pulse(this.pressedAt.get(letter), 160) * 0.14;
    this.layer.put(state, x, y).setScale(scale);
    inked(text, state === 'wrong' ? WRONG_INK : INK)
      .setPosition(x, state === 'wrong' ? y + 1 : y - 2)
      .setScale(scale);
  }
}
