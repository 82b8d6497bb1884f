import type { Text } from '../kit/stage/layer';
import type { Stage } from '../kit/stage/stage';
import { fitText, inkOn, isRightToLeft, LINE_HEIGHT } from './fit-text';

/** What the display font has. A board is set in one font throughout. */
const WESTERN = /^[ -~¡-ÿ‘’“”]*$/;
const MEASURING_SIZE = 100;
/** Room for the parts of a letter that reach past its width or its line. */
const OVERHANG = 4;

interface Label {
  readonly text: Text;
  readonly squeeze: number;
}

/** The texts of a deck's cards. Each is set when its card first turns. */
export class CardTexts {
  private readonly labels = new Map<number, Label>();
  private readonly systemFont: boolean;

  constructor(
    private readonly stage: Pick<Stage, 'text'>,
    private readonly cards: readonly string[],
    private readonly faceColor: string,
  ) {
    this.systemFont = !WESTERN.test(cards.join(''));
  }

  /** Call it before each frame's `put`s. */
  hideAll(): void {
    for (const { text } of this.labels.values()) text.setVisible(false);
  }

  put(card: number, x: number, y: number, scaleX: number, scaleY: number): void {
    const label = this.labels.get(card) ?? this.set(this.cards[card] ?? '');
    this.labels.set(card, label);
    label.text
      .setPosition(x, y)
      .setScale(scaleX * label.squeeze, scaleY)
      .setVisible(true);
  }

  private set(words: string): Label {
    const { stage, systemFont, faceColor } = this;
    const style = { color: inkOn(faceColor), systemFont };
    const ruler = stage.text(0, 0, '', { ...style, size: MEASURING_SIZE });
    ruler.style.syncFont(ruler.canvas, ruler.context);
    const { lines, size, squeeze } = fitText(
      words,
      (part) => ruler.context.measureText(part).width / MEASURING_SIZE,
    );
    ruler.destroy();
    // A canvas takes each line as left to right, which would put a question mark at its start.
    const directed = isRightToLeft(words) ? lines.map((line) => `\u202b${line}\u202c`) : lines;
    const text = stage.text(0, 0, '', { ...style, size });
    text
      .setPadding(OVERHANG)
      .setLineSpacing(size * LINE_HEIGHT - text.getTextMetrics().fontSize)
      .setText(directed.join('\n'));
    return { text, squeeze };
  }
}
