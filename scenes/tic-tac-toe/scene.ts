import type { Ending, Figure, HudItem } from '../kit/contract/run';
import { BoardCursor } from '../kit/input/board-cursor';
import type { TickInput } from '../kit/input/tick-input';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import { FIELD, SQUARES } from './layout';
import { carefulMoves, perfectMoves } from './opponents';
import {
  EMPTY_BOARD,
  freeSquares,
  linesOf,
  markAt,
  OTHER,
  roundResultOf,
  withMark,
  type Mark,
} from './rules';
import { describeBoard, describeLine, describeSquare, squareName } from './speech';
import type { TicTacToeTuning } from './tuning';

export type RoundResult = Mark | 'draw';
export type TicTacToeCue =
  | { readonly type: 'move' | 'wash' }
  | { readonly type: 'refuse'; readonly square: number }
  | { readonly type: 'place'; readonly square: number; readonly mark: Mark }
  | { readonly type: 'roundResult'; readonly roundResult: RoundResult; readonly points: number };

export class TicTacToeScene extends GameScene<TicTacToeTuning, TicTacToeCue> {
  readonly field = FIELD;
  readonly cursor = new BoardCursor(SQUARES, 4);
  readonly opponent = this.setup.options.opponent ?? 'random';
  readonly twoPlayers = this.opponent === 'friend';
  readonly rounds = this.setup.options.match === 'series' ? this.tuning.seriesRounds : 1;
  /** How each finished round went. */
  readonly roundResults: RoundResult[] = [];
  board = EMPTY_BOARD;
  turn: Mark = 'X';
  /** How this round went, once it is over. */
  roundResult: RoundResult | undefined;
  /** Until the computer moves or the next round begins. No mark can be placed meanwhile. */
  ticksLocked = 0;
  private readonly points = { X: 0, O: 0 };

  /** One line on whose turn it is, or who has won. */
  get status(): string {
    if (this.result) return this.roundResultText(this.leader());
    if (this.roundResult) return this.roundResultText(this.roundResult, this.rounds > 1);
    if (this.twoPlayers) return `${this.nameOf(this.turn)}'s turn`;
    return this.turn === 'X' ? 'Your turn' : 'Thinking…';
  }

  /** Who has won more rounds. */
  leader(): RoundResult {
    const lead = this.roundsWon('X') - this.roundsWon('O');
    return lead === 0 ? 'draw' : lead > 0 ? 'X' : 'O';
  }

  snapshot(): unknown {
    const { board, turn, roundResults, ticksLocked, rounds } = this;
    return { board, turn, roundResults, ticksLocked, rounds, cursor: this.cursor.cell };
  }

  override hud(): HudItem[] {
    if (this.rounds === 1) return [];
    return [
      { label: 'Round', value: `${this.round}/${this.rounds}` },
      { label: 'X', value: this.roundsWon('X') },
      { label: 'O', value: this.roundsWon('O') },
    ];
  }

  override figures(): Figure[] {
    const { winScore, drawScore, computerDelay } = this.tuning;
    const best = this.opponent === 'unbeatable' ? drawScore : Math.max(winScore, drawScore);
    return [
      { label: 'Best possible score', value: best * this.rounds, unit: 'points' },
      { label: 'Waiting in a full round', value: (4 * computerDelay) / 1000, unit: 's' },
    ];
  }

  override hitBoxes(): Box[] {
    return SQUARES;
  }

  protected play(input: TickInput): void {
    if (this.tick === 0)
      this.announce(`Empty board. X starts. ${this.status}. ${this.underCursor()}`);
    if (this.ticksLocked > 0 && --this.ticksLocked === 0) {
      if (this.roundResult) this.nextRound();
      else this.place(this.luck.pick(this.computerMoves()));
    }
    for (const action of input.presses) {
      const did = this.cursor.take(action, input);
      if (did === 'picked') this.pick(this.cursor.cell);
      if (did !== 'moved' && action !== 'read') continue;
      this.cue({ type: 'move' });
      if (!did) this.announce(`${describeBoard(this.board)} ${this.status}.`);
      this.announce(this.underCursor());
    }
  }

  private get round(): number {
    return this.roundResults.length + (this.roundResult ? 0 : 1);
  }

  private roundsWon(mark: Mark): number {
    return this.roundResults.filter((roundResult) => roundResult === mark).length;
  }

  private underCursor(): string {
    return describeSquare(this.board, this.cursor.cell);
  }

  private nameOf(mark: Mark): string {
    if (this.twoPlayers) return mark === 'X' ? 'Player 1' : 'Player 2';
    return mark === 'X' ? 'You' : 'Computer';
  }

  private roundResultText(roundResult: RoundResult, ofRound = false): string {
    if (roundResult === 'draw') return ofRound ? 'Round drawn' : 'Draw';
    const name = this.nameOf(roundResult);
    return `${name} ${name === 'You' ? 'win' : 'wins'}${ofRound ? ` round ${this.round}` : '!'}`;
  }

  private computerMoves(): number[] {
    const { board, opponent } = this;
    if (opponent === 'random') return freeSquares(board);
    const plans = opponent === 'unbeatable' || this.luck.chance(this.tuning.mediumForesight);
    return (plans ? perfectMoves : carefulMoves)(board, 'O');
  }

  private pick(square: number): void {
    if (this.roundResult) return;
    const taken = markAt(this.board, square);
    if (this.ticksLocked === 0 && !taken) return this.place(square);
    this.cue({ type: 'refuse', square });
    this.announce(taken ? `${squareName(square)} is taken by ${taken}.` : 'Wait for your turn.');
  }

  private place(square: number): void {
    const mark = this.turn;
    this.board = withMark(this.board, square, mark);
    this.cue({ type: 'place', square, mark });
    this.announce(`${this.nameOf(mark)} played ${mark}, ${squareName(square)}.`);
    this.roundResult = roundResultOf(this.board);
    if (this.roundResult) this.endRound(this.roundResult);
    else this.giveTurn(OTHER[mark]);
  }

  private giveTurn(mark: Mark): void {
    this.turn = mark;
    if (mark === 'O' && !this.twoPlayers) this.ticksLocked = ticksFromMs(this.tuning.computerDelay);
    else this.announce(`${this.status}.`);
  }

  private endRound(roundResult: RoundResult): void {
    const { winScore, drawScore, lossScore, roundPause } = this.tuning;
    const { points, score: before } = this;
    this.roundResults.push(roundResult);
    for (const mark of ['X', 'O'] as const) {
      points[mark] +=
        roundResult === 'draw' ? drawScore : roundResult === mark ? winScore : lossScore;
    }
    this.score = this.twoPlayers ? Math.max(points.X, points.O) : points.X;
    this.countFeat({ X: 'wins', O: 'losses', draw: 'draws' }[roundResult]);
    this.cue({ type: 'roundResult', roundResult, points: this.score - before });
    if (roundResult === 'draw') this.announce('The board is full.');
    else for (const line of linesOf(this.board, roundResult)) this.announce(describeLine(line));
    if (this.rounds > 1) {
      this.announce(`${this.status}. X ${this.roundsWon('X')}, O ${this.roundsWon('O')}.`);
    }
    if (this.roundResults.length < this.rounds) {
      this.ticksLocked = ticksFromMs(roundPause);
      return;
    }
    this.announce(this.roundResultText(this.leader()));
    this.end(this.endingFor(this.leader()));
  }

  private endingFor(winner: RoundResult): Ending {
    const series = this.rounds > 1;
    const headline = this.twoPlayers ? { headline: this.roundResultText(winner) } : {};
    if (winner === 'draw') {
      return { outcome: 'draw', reason: series ? 'Level on rounds' : 'Board full', ...headline };
    }
    return {
      outcome: winner === 'X' || this.twoPlayers ? 'win' : 'loss',
      reason: `${winner} ${series ? 'won more rounds' : 'got three in a row'}`,
      ...headline,
    };
  }

  /** The first move is an advantage, so the sides take turns at it. */
  private nextRound(): void {
    const first = this.roundResults.length % 2 === 0 ? 'X' : 'O';
    this.board = EMPTY_BOARD;
    this.roundResult = undefined;
    this.cue({ type: 'wash' });
    this.announce(`Round ${this.round} of ${this.rounds}. Empty board. ${first} starts.`);
    this.giveTurn(first);
  }
}
