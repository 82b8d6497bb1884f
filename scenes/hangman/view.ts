import { capital } from '../kit/levels/alphabet';
import { CursorView } from '../kit/stage/cursor-view';
import type { Image, Text } from '../kit/stage/layer';
import { View, type Frame } from '../kit/stage/view';
import { CREAM, SIGN, SIGN_HEIGHT, TALL_SIGN, type HangmanSprite, type KeyState } from './art';
import { INK } from './bear-art';
import { BearView } from './bear-view';
import { FIELD, KEY, WORD_Y } from './layout';
import { entriesOf, type Entry } from './rules';
import type { HangmanCue, HangmanScene } from './scene';
import type { HangmanSound } from './sounds';
import { describeLength } from './speech';
import { layOutWord, wrap } from './word-layout';

/** The characters on a line of the clue, and the height that it has on the usual sign. */
const CLUE_WIDTH = 22;
const CLUE_HEIGHT = 46;
const WRONG_INK = '#9aa3c7';
const MISSED_INK = '#ffc2c9';

/** Whether the display font lacks any of these characters. */
const needsSystemFont = (text: string): boolean => /[^ -ÿœŒ–—‘’“”…]/.test(text);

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
  private readonly entries = entriesOf(this.scene.list);
  private readonly clue = this.stage.text(SIGN.x, SIGN.y + 11, '', {
    size: 30,
    color: INK,
    systemFont: this.entries.some(({ clue }) => needsSystemFont(clue)),
  });
  /** One font for all of a list's letters, so that none stands out. */
  private readonly systemFont =
    needsSystemFont(this.scene.alphabet) ||
    this.entries.some(({ written }) => needsSystemFont(written));
  private readonly keys = this.scene.letters.map((letter) =>
    this.stage.text(0, 0, letter, { size: 34, color: INK, systemFont: this.systemFont }),
  );
  private readonly slots: Text[] = [];
  private readonly pressedAt = new Map<string, number>();
  private word: ({ entry: Entry } & ReturnType<typeof layOutWord>) | undefined;
  private solvedAt = -Infinity;

  draw({ deltaMs, hover }: Frame<HangmanScene>): void {
    const { scene, stage, layer } = this;
    const { puzzle, result } = scene;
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
    this.drawSign();
    this.drawWord();
    const isOpen = !result && !puzzle.isOver;
    const hovered = isOpen ? scene.cursor.cellAt(hover) : undefined;
    this.keys.forEach((text, key) => this.drawKey(text, key, key === hovered));
    if (isOpen) this.cursor.draw({ put: (name, x, y) => this.putKey(name, x, y) }, deltaMs);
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

  /** A long clue is wrapped in smaller letters, on a taller sign if it needs one. */
  private drawSign(): void {
    const { puzzle, wordNumber, wordsToWin } = this.scene;
    const words = puzzle.entry.clue || describeLength(puzzle.entry);
    const lines = wrap(words, CLUE_WIDTH).map((line) => line.trim());
    const isTall = lines.length > 2;
    const extra = isTall ? TALL_SIGN - SIGN_HEIGHT : 0;
    this.layer.put(isTall ? 'tallSign' : 'sign', SIGN.x, SIGN.y + extra / 2);
    this.caption.setText(`Word ${wordNumber} of ${wordsToWin}`);
    const clue = this.clue.setText(lines.join('\n'));
    const scale = Math.min(1, (SIGN.width - 24) / clue.width, (CLUE_HEIGHT + extra) / clue.height);
    clue.setScale(scale).setY(SIGN.y + 11 + extra / 2);
  }

  private drawWord(): void {
    const { layer, stage, slots, systemFont } = this;
    const { alphabet, letters } = this.scene;
    const { entry, guessed, balloonsLeft } = this.scene.puzzle;
    if (this.word?.entry !== entry) this.word = { entry, ...layOutWord(entry.word) };
    const { places, scale: size } = this.word;
    for (const unused of slots.slice(places.length)) unused.setVisible(false);
    places.forEach((place, index) => {
      const letter = entry.word.charAt(index);
      const isFree = !letters.includes(letter);
      const isFound = guessed.includes(letter);
      const y = place.y - this.pulse(this.solvedAt + index * 55, 380) * 16;
      const scale = size * (1 + (isFound ? this.pulse(this.pressedAt.get(letter), 280) * 0.22 : 0));
      const tile = isFound ? 'tile' : balloonsLeft > 0 ? 'blank' : 'missed';
      if (!isFree) layer.put(tile, place.x, y).setScale(scale);
      const isShown = isFree || isFound || balloonsLeft === 0;
      const text = (slots[index] ??= stage.text(0, 0, '', { size: 38, color: INK, systemFont }));
      inked(text, isFree ? CREAM : isFound ? INK : MISSED_INK)
        .setText(isShown ? capital(entry.written.charAt(index), alphabet) : '')
        .setPosition(place.x, y - 2 * size)
        .setScale(scale)
        .setVisible(true);
    });
  }

  /** The sprites are drawn for keys of the usual size. */
  private putKey(name: HangmanSprite, x: number, y: number, scale = 1): Image {
    const [{ width, height } = KEY] = this.scene.cursor.cells;
    return this.layer
      .put(name, x, y)
      .setScale((scale * width) / KEY.width, (scale * height) / KEY.height);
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
    const { scaleX, scaleY } = this.putKey(state, x, y, scale);
    inked(text, state === 'wrong' ? WRONG_INK : INK)
      .setPosition(x, state === 'wrong' ? y + 1 : y - 2)
      .setScale(Math.min(scaleX, scaleY));
  }
}
