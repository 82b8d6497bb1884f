import type { Figure, HudItem } from '../kit/contract/run';
import { BoardCursor } from '../kit/input/board-cursor';
import type { TickInput } from '../kit/input/tick-input';
import { A_TO_Z, capital, keyForTyped } from '../kit/levels/alphabet';
import { isWordList } from '../kit/levels/spec';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import { FIELD, keysFor } from './layout';
import wordSpec from './levels';
import { difficultyOf, lettersOf, poolOf, Puzzle } from './rules';
import {
  describeBalloons,
  describeKey,
  describeMissed,
  describePattern,
  describePuzzle,
} from './speech';
import type { HangmanTuning } from './tuning';

export type HangmanCue =
  | { readonly type: 'move' | 'deal' | 'fall' }
  | { readonly type: 'hit' | 'miss' | 'repeat'; readonly letter: string }
  | { readonly type: 'solve'; readonly points: number };

export class HangmanScene extends GameScene<HangmanTuning, HangmanCue> {
  readonly field = FIELD;
  readonly list =
    this.setup.levels && isWordList(this.setup.levels) ? this.setup.levels : wordSpec.released;
  readonly alphabet = this.list.alphabet ?? A_TO_Z;
  readonly letters = lettersOf(this.list);
  readonly cursor = new BoardCursor(keysFor(this.letters.length));
  private readonly goesOn = this.list.afterMiss === 'continue';
  private readonly pool = poolOf(this.list, this.setup.options.difficulty, this.tuning.wordsToWin);
  private readonly undealt = this.pool.words;
  readonly wordsToWin = this.pool.toWin;
  puzzle = this.deal();
  /** The words solved since the last one that was missed. */
  streak = 0;
  private solved = 0;
  private readonly missed: string[] = [];
  ticksToNextWord = 0;

  /** The place, from 1, of the word on show. */
  get wordNumber(): number {
    return this.solved + this.missed.length + (this.puzzle.isOver ? 0 : 1);
  }

  snapshot(): unknown {
    const { puzzle, streak, ticksToNextWord } = this;
    return { puzzle, streak, ticksToNextWord, cursor: this.cursor.cell };
  }

  override hud(): HudItem[] {
    return [
      { label: this.goesOn ? 'Solved' : 'Streak', value: `${this.solved}/${this.wordsToWin}` },
      { label: 'Balloons', value: this.puzzle.balloonsLeft },
    ];
  }

  override figures(): Figure[] {
    const { wordsToWin, tuning } = this;
    const streakPoints = (tuning.streakBonus * wordsToWin * (wordsToWin - 1)) / 2;
    return [
      { label: 'Wrong letters survived', value: this.puzzle.balloons - 1, unit: 'a word' },
      { label: 'Solving this word now', value: this.wordPoints(), unit: 'points' },
      { label: 'Streak bonuses in a won run', value: streakPoints, unit: 'points' },
      { label: 'Words to deal from', value: this.undealt.length, unit: 'not yet dealt' },
    ];
  }

  override hitBoxes(): readonly Box[] {
    return this.cursor.cells;
  }

  override actionForLetter(typed: string, afterDeadKey: boolean): string | undefined {
    return keyForTyped(typed, this.alphabet, afterDeadKey);
  }

  protected override setUp(): void {
    // Most players type or tap, so the cursor waits until it is asked for.
    this.cursor.shown = false;
  }

  protected play(input: TickInput): void {
    if (this.tick === 0) this.announcePuzzle();
    if (this.ticksToNextWord > 0 && --this.ticksToNextWord === 0) {
      this.puzzle = this.deal();
      this.cue({ type: 'deal' });
      this.announcePuzzle();
    }
    for (const action of input.presses) {
      if (this.puzzle.isOver) return;
      const did = this.cursor.take(action, input);
      const marked = this.letters[this.cursor.cell] ?? '';
      if (did === 'picked') this.guess(marked);
      else if (this.letters.includes(action)) this.guess(action);
      else if (did === 'moved') this.announce(describeKey(this.puzzle, marked));
      else if (action === 'read') this.announcePuzzle();
      else if (action.length === 1) this.announce(`${action} is not in this alphabet.`);
      if (did === 'moved' || action === 'read') this.cue({ type: 'move' });
    }
  }

  private deal(): Puzzle {
    const entry = this.course.pick(this.undealt);
    this.undealt.splice(this.undealt.indexOf(entry), 1);
    return new Puzzle(entry, this.tuning[`${difficultyOf(entry)}Balloons`]);
  }

  private announcePuzzle(): void {
    this.announce(`Word ${this.wordNumber}. ${describePuzzle(this.puzzle)}`);
  }

  private guess(letter: string): void {
    const { puzzle } = this;
    if (!puzzle.guess(letter)) {
      this.cue({ type: 'repeat', letter });
      return this.announce(describeKey(puzzle, letter));
    }
    const count = puzzle.countOf(letter);
    this.score += count * this.tuning.letterScore;
    this.cue({ type: count > 0 ? 'hit' : 'miss', letter });
    if (puzzle.isSolved) return this.solve();
    if (count > 0) return this.announce(`Yes, ${letter}. ${describePattern(puzzle)}`);
    this.announce(`No ${letter}. ${describeBalloons(puzzle)}`);
    if (puzzle.balloonsLeft === 0) this.miss();
  }

  private miss(): void {
    const { missed, puzzle } = this;
    missed.push(puzzle.entry.written);
    this.cue({ type: 'fall' });
    this.announce(`The word was “${puzzle.entry.written}”.`);
    const detail = `The word was “${this.asShown(puzzle.entry.written)}”.`;
    if (!this.goesOn)
      return this.end({ outcome: 'loss', reason: 'Ran out of balloons', detail, missed });
    this.streak = 0;
    this.moveOn();
  }

  /** In capitals, as on the board: a list keeps no case, and “london” would be misspelt. */
  private asShown(word: string): string {
    return Array.from(word, (letter) => capital(letter, this.alphabet)).join('');
  }

  private wordPoints(): number {
    const { wordScore, balloonScore, streakBonus } = this.tuning;
    return wordScore + this.puzzle.balloonsLeft * balloonScore + this.streak * streakBonus;
  }

  private solve(): void {
    const { entry, misses } = this.puzzle;
    const points = this.wordPoints();
    this.score += points;
    this.streak++;
    this.solved++;
    this.countFeat('words');
    if (misses.length === 0) this.countFeat('flawless');
    this.cue({ type: 'solve', points });
    this.announce(`Solved: ${entry.written}! ${points} points. Streak ${this.streak}.`);
    this.moveOn();
  }

  private moveOn(): void {
    const { solved, missed, wordsToWin } = this;
    if (this.wordNumber < wordsToWin) {
      this.ticksToNextWord = ticksFromMs(this.tuning.wordPause);
    } else if (missed.length > 0) {
      const headline = `${solved} of ${wordsToWin} solved`;
      const detail = describeMissed(missed.map((word) => this.asShown(word)));
      this.announce(`${headline}. ${describeMissed(missed)}`);
      this.end({ outcome: 'loss', reason: 'Missed a word', headline, detail, missed });
    } else {
      this.announce('You win!');
      const detail = `The last word was “${this.asShown(this.puzzle.entry.written)}”.`;
      this.end({ outcome: 'win', reason: 'Solved every word', detail });
    }
  }
}
