import type { Figure, HudItem } from '../kit/contract/run';
import { BoardCursor } from '../kit/input/board-cursor';
import type { TickInput } from '../kit/input/tick-input';
import { cardLength, pairsOf } from '../kit/levels/deck';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { layoutOf } from './layout';
import { Table } from './rules';
import { describeCard, describeProgress, describeUnfound } from './speech';
import type { MemoryTuning } from './tuning';

export type MemoryCue =
  | { readonly type: 'move' | 'miss' | 'hide' | 'tick' | 'timeout' }
  | { readonly type: 'flip' | 'refuse'; readonly card: number }
  | { readonly type: 'match'; readonly cards: readonly number[]; readonly points: number }
  | { readonly type: 'clear'; readonly bonus: number };

/** A screen reader is told the time this often, and once more when the warning begins. */
const SPOKEN_SECONDS = 30;

export class MemoryScene extends GameScene<MemoryTuning, MemoryCue> {
  private readonly deck = pairsOf(this.setup.levels);
  /** The cards are a variant's own, and not snacks. */
  readonly hasDeck = this.deck.length > 0;
  readonly layout = layoutOf(this.tuning, this.setup.options, this.deck);
  readonly field = this.layout.field;
  readonly table = new Table(this.layout.pairs, this.course, this.deck);
  readonly cursor = new BoardCursor(this.layout.cells);
  readonly twoPlayers = this.setup.options.play === 'friend';
  readonly timed = (this.setup.options.play ?? 'timed') === 'timed';
  /** Whose turn it is: 0, or 1 for a second player. */
  player = 0;
  moves = 0;
  /** Pairs found since the last miss. */
  streak = 0;
  ticksToHide = 0;
  /** It stops with the last pair, so the bonus and the clock on show agree. */
  private ticksUsed = 0;

  get timeLimit(): number {
    const { tuning, layout } = this;
    return tuning[layout.clock] + (this.hasDeck ? tuning.readingTime * layout.pairs : 0);
  }

  get ticksLeft(): number {
    return this.timed ? Math.max(0, this.timeLimit * TICKS_PER_SECOND - this.ticksUsed) : 0;
  }

  /** As the clock shows it: a second that has begun still counts. */
  get secondsLeft(): number {
    return Math.ceil(this.ticksLeft / TICKS_PER_SECOND);
  }

  get isUrgent(): boolean {
    return this.timed && this.secondsLeft <= this.tuning.warningTime;
  }

  snapshot(): unknown {
    const { table, player, moves, streak, ticksToHide, ticksLeft } = this;
    const { cards, open } = table;
    const owners = [...table.owners];
    return {
      cards,
      open,
      owners,
      player,
      moves,
      streak,
      ticksToHide,
      ticksLeft,
      cursor: this.cursor.cell,
    };
  }

  override hud(): HudItem[] {
    const { table } = this;
    if (this.twoPlayers) {
      return [0, 1].map((at) => ({ label: `Player ${at + 1}`, value: table.pairsFound(at) }));
    }
    return [
      ...(this.timed ? [{ label: 'Time', value: this.secondsLeft }] : []),
      { label: 'Moves', value: this.moves },
      { label: 'Pairs', value: `${table.pairsFound()}/${this.layout.pairs}` },
    ];
  }

  override figures(): Figure[] {
    const { pairs } = this.layout;
    // The known average for a player who forgets nothing: (3 - 2 ln 2) n + 7/8 - 2 ln 2.
    const moves = 1.6137 * pairs - 0.5113;
    const waiting = ((moves - pairs) * this.tuning.flipBackDelay) / 1000;
    const spare = Math.max(0, this.timeLimit - waiting);
    return [
      { label: 'Moves with a perfect memory', value: moves, unit: 'moves' },
      { label: 'Time for each of those moves', value: spare / moves, unit: 's' },
      { label: 'A pair found now', value: this.pairPoints(this.moves + 1), unit: 'points' },
    ];
  }

  override hitBoxes(): readonly Box[] {
    return this.layout.cells;
  }

  protected play(input: TickInput): void {
    if (this.tick === 0) this.announceState();
    if (this.ticksToHide > 0 && --this.ticksToHide === 0) this.hideCards();
    for (const action of input.presses) {
      const did = this.cursor.take(action, input);
      if (did === 'picked') this.flip(this.cursor.cell);
      if (this.table.isCleared) return;
      if (did === 'moved') this.announce(describeCard(this, this.cursor.cell));
      if (action === 'read') this.announceState();
      if (did === 'moved' || action === 'read') this.cue({ type: 'move' });
    }
    if (this.timed) this.runClock();
  }

  private announceState(): void {
    const { layout, table } = this;
    this.announce(`${layout.rows} rows of ${layout.columns} cards. ${describeProgress(this)}`);
    if (this.timed) this.announce(`${this.secondsLeft} seconds left.`);
    this.announceTurn();
    for (const card of table.open) this.announce(`Turned: ${describeCard(this, card)}`);
    this.announce(describeCard(this, this.cursor.cell));
  }

  private announceTurn(): void {
    if (this.twoPlayers) this.announce(`Player ${this.player + 1}'s turn.`);
  }

  private runClock(): void {
    this.ticksUsed++;
    if (this.ticksLeft % TICKS_PER_SECOND !== 0) return;
    const seconds = this.secondsLeft;
    if (seconds === 0) {
      this.cue({ type: 'timeout' });
      this.announce(`Time's up! ${describeProgress(this)}`);
      const recap = this.hasDeck && { detail: describeUnfound(this.table.unfound) };
      if (recap) this.announce(recap.detail);
      return this.end({ outcome: 'timeout', reason: 'Ran out of time', ...recap });
    }
    if (this.isUrgent) this.cue({ type: 'tick' });
    if (seconds % SPOKEN_SECONDS === 0 || seconds === this.tuning.warningTime) {
      this.announce(`${seconds} seconds left.`);
    }
  }

  private flip(card: number): void {
    const cards = [...this.table.open, card];
    const flipped = this.table.flip(card, this.player);
    if (flipped === 'ignored') {
      this.cue({ type: 'refuse', card });
      return this.announce(
        this.table.isFaceUp(card) ? describeCard(this, card) : 'Wait for the cards to turn back.',
      );
    }
    this.cue({ type: 'flip', card });
    this.announce(`${this.table.cards[card]}.`);
    if (flipped === 'first') return;
    this.moves++;
    if (flipped === 'match') return this.match(cards);
    this.streak = 0;
    const { flipBackDelay, readingDelay } = this.tuning;
    const toRead = this.hasDeck ? cardLength(this.table.cards[card] ?? '') : 0;
    this.ticksToHide = ticksFromMs(flipBackDelay + toRead * readingDelay);
    this.cue({ type: 'miss' });
    this.announce('No match.');
  }

  private hideCards(): void {
    this.table.open = [];
    if (this.twoPlayers) this.player = 1 - this.player;
    this.cue({ type: 'hide' });
    this.announceTurn();
  }

  private pairPoints(moves: number): number {
    const { matchScore, movePenalty, secondScore } = this.tuning;
    return Math.max(0, matchScore - movePenalty * moves + secondScore * this.secondsLeft);
  }

  private match(cards: readonly number[]): void {
    const { table, tuning, score: before } = this;
    if (this.twoPlayers) {
      const leading = Math.max(table.pairsFound(0), table.pairsFound(1));
      this.score = leading * tuning.matchScore;
    } else this.score += this.pairPoints(this.moves) + this.streak * tuning.streakBonus;
    const points = this.twoPlayers ? 0 : this.score - before;
    this.peakFeat('streak', ++this.streak);
    this.countFeat('pairs');
    this.cue({ type: 'match', cards, points });
    this.announce(`A pair! ${points > 0 ? `${points} points. ` : ''}${describeProgress(this)}`);
    if (table.isCleared) this.clear();
  }

  private clear(): void {
    const bonus = this.secondsLeft * this.tuning.clearBonus;
    this.score += bonus;
    this.countFeat('moves', this.moves);
    this.cue({ type: 'clear', bonus });
    const reason = 'Found every pair';
    if (!this.twoPlayers) {
      this.announce(`You win, in ${this.moves} moves!${bonus > 0 ? ` Time bonus ${bonus}.` : ''}`);
      return this.end({ outcome: 'win', reason });
    }
    const lead = this.table.pairsFound(0) - this.table.pairsFound(1);
    const headline = lead === 0 ? 'Draw' : `Player ${lead > 0 ? 1 : 2} wins!`;
    this.announce(headline);
    this.end({ outcome: lead === 0 ? 'draw' : 'win', reason, headline });
  }
}
