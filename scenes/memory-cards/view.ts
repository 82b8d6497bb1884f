import { cardPictureId } from '../kit/levels/deck';
import { clamp } from '../kit/run/maths';
import { CursorView } from '../kit/stage/cursor-view';
import { View, type Frame } from '../kit/stage/view';
import { CREAM, type MemorySprite, type Mood } from './art';
import { CardTexts } from './card-texts';
import { HeaderView } from './header-view';
import type { Snack } from './rules';
import type { MemoryCue, MemoryScene } from './scene';
import { INK, SNACK_ART } from './snack-art';
import type { MemorySound } from './sounds';

const FLIP_MS = 200;

export class MemoryView extends View<MemoryScene, MemorySprite, MemorySound> {
  private readonly layer = this.stage.layer();
  private readonly header = new HeaderView(this.scene, this.stage);
  private readonly cursor = new CursorView(this.scene.cursor, this.stage);
  private readonly texts = new CardTexts(
    this.stage,
    this.scene.table.cards,
    this.scene.tuning.faceColor,
  );
  /** The sprite of each card that the variant's look gives a picture. */
  private readonly pictures = this.scene.table.cards.map((text, card) => {
    const id = cardPictureId(text, this.scene.table.sides[card] ?? 0);
    return this.stage.isOwn(id) ? (id as MemorySprite) : undefined;
  });
  /** How far each card has turned, from 0 (face down) to 1. */
  private readonly turned = this.scene.table.cards.map((_, card) => Number(this.isShown(card)));
  private readonly matchedAt = new Map<number, number>();
  private readonly refusedAt = new Map<number, number>();
  private clearedAt = -Infinity;

  draw({ deltaMs, hover }: Frame<MemoryScene>): void {
    const { scene, layer, turned } = this;
    const { field, table, result } = scene;
    layer.put('table', field.width / 2, field.height / 2);
    this.header.draw(layer);
    const hovered = result ? undefined : scene.cursor.cellAt(hover);
    this.texts.hideAll();
    table.cards.forEach((face, card) => {
      const step = (this.isShown(card) ? deltaMs : -deltaMs) / FLIP_MS;
      turned[card] = clamp((turned[card] ?? 0) + step, 0, 1);
      this.drawCard(face, card, card === hovered && !table.isFaceUp(card));
    });
    if (!result) this.cursor.draw(layer, deltaMs);
  }

  react(cue: MemoryCue): void {
    const { stage, scene } = this;
    const { width, height } = scene.field;
    const banner = (words: string): void =>
      stage.floatText(width / 2, height / 2, words, { size: 52, color: CREAM, outline: INK });
    stage.play(cue.type, cue.type === 'match' ? 1 + Math.min(scene.streak - 1, 6) * 0.12 : 1);
    if (cue.type === 'refuse') this.refusedAt.set(cue.card, stage.time);
    if (cue.type === 'match') this.celebrate(cue.cards, cue.points);
    if (cue.type === 'timeout') banner("Time's up!");
    if (cue.type !== 'clear') return;
    this.clearedAt = stage.time;
    if (cue.bonus > 0) banner(`Time bonus +${cue.bonus}`);
  }

  /** When time runs out, the cards that were missed show themselves. */
  private isShown(card: number): boolean {
    return this.scene.table.isFaceUp(card) || this.scene.result !== undefined;
  }

  private celebrate(cards: readonly number[], points: number): void {
    const { stage, scene } = this;
    for (const card of cards) {
      const { x, y } = scene.cursor.centerOf(card);
      this.matchedAt.set(card, stage.time);
      stage.burst('crumb', x, y, { count: 12, speed: 260 });
    }
    if (points === 0) return;
    const { x, y } = scene.cursor.centerOf(scene.cursor.cell);
    const streak =
      scene.streak > 1 && scene.tuning.streakBonus > 0 ? `\n${scene.streak} in a row` : '';
    stage.floatText(x, y - 30, `+${points}${streak}`, { size: 32, color: CREAM, outline: INK });
  }

  private moodOf(card: number): Mood {
    const { table, result } = this.scene;
    if (table.owners.has(card)) return 'glad';
    if (table.open.length === 2 || result) return 'oops';
    return this.stage.time % 2200 > 2060 ? 'blink' : 'calm';
  }

  private drawCard(face: string, card: number, hovered: boolean): void {
    const { scene, stage, layer } = this;
    const turned = this.turned[card] ?? 0;
    const motion = stage.reducedMotion ? 0 : 1;
    const swell = (start: number | undefined, ms: number): number =>
      Math.sin(stage.since(start ?? -Infinity, ms) * Math.PI) * motion;
    const refused = 1 - stage.since(this.refusedAt.get(card) ?? -Infinity, 260);
    const center = scene.cursor.centerOf(card);
    const x = center.x + Math.sin(refused * 13) * refused * 5 * motion;
    const y =
      center.y - (hovered ? 4 : 0) - swell(this.clearedAt + center.x + center.y / 2, 380) * 18;
    const lift = Math.sin(turned * Math.PI) * 0.1 * motion;
    const size = (hovered ? 1.04 : 1) + lift + swell(this.matchedAt.get(card), 480) * 0.13;
    const across = size * Math.abs(Math.cos(turned * Math.PI));
    const owner = scene.table.owners.get(card);
    const opacity = scene.result && owner === undefined ? 0.6 : 1;
    const put = (name: MemorySprite, right = 0, down = 0): void => {
      layer
        .put(name, x + right * across, y + down * size)
        .setScale(across, size)
        .setAlpha(name === 'front' ? opacity : 1);
    };

    if (turned < 0.5) return put('back');
    const side = owner === 1 ? 1 : 0;
    put(owner === undefined ? 'front' : `won-${side}`);
    if (scene.hasDeck) {
      const picture = this.pictures[card];
      if (picture) put(picture, 0, -2);
      else this.texts.put(card, x, y - 2 * size, across, size);
      // Further out than on a snack, to keep clear of the text.
      if (owner !== undefined) put(`badge-${side}`, 49, -51);
      return;
    }
    const snack = face as Snack;
    const [faceX, faceY] = SNACK_ART[snack].face;
    put(snack, 0, -2);
    if (!stage.isOwn(snack)) put(this.moodOf(card), faceX, faceY - 2);
    if (owner !== undefined) put(`badge-${side}`, 40, -42);
  }
}
