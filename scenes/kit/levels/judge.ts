import type { Ending, HudItem, LevelResult } from '../contract/run';
import { clockText, TICKS_PER_SECOND } from '../run/time';
import { LIMITS, partsOfGoal, starGoalsOf, type Feats, type Goal } from './goal';
import type { AnyLevel } from './spec';

/** The reason of a run that its level ended, and not its game. */
export const GOAL_REACHED = 'Goal reached';

/** The reason of a run that won its game before it had reached its goal. */
export const SHORT_OF_GOAL = 'Short of the goal';

interface Judged {
  readonly tick: number;
  readonly score: number;
  /** A game that has lives keeps them under this name. */
  readonly lives?: unknown;
}

/**
 * Holds a run to the goal of the level that is played alone, with no help from the game. The run
 * ends at the goal, or at a star that asks for more of the same. Without a goal, a win clears it.
 */
export class LevelJudge {
  /** Gains the level's result on the tick that clears it. */
  readonly cleared: LevelResult[] = [];
  private readonly count: string;
  private readonly target: number;
  /** In the order of their bits, so the goal is first. */
  private readonly stars: [count: string, target: number][];
  /** The goal's target, and those of the stars beyond it. */
  private readonly targets: number[];
  private lives = 0;
  private livesLost = 0;
  private hasWon = false;
  private earned = 0;

  constructor(
    level: AnyLevel,
    private readonly number: number,
    private readonly scene: Judged,
    private readonly feats: Goal,
  ) {
    const { goal = { '': 1 } } = level;
    [this.count, this.target] = partsOfGoal(goal);
    this.stars = [goal, ...starGoalsOf(goal, level.stars)].map(partsOfGoal);
    this.targets = this.stars
      .flatMap(([count, target]) => (count === this.count && target >= this.target ? target : []))
      .sort((one, other) => one - other);
  }

  /** Call it after each tick, with the game's own ending if it has one. Returns the run's. */
  judge(own: Ending | undefined): Ending | undefined {
    const lives = Number(this.scene.lives) || 0;
    this.livesLost += Math.max(this.lives - lives, Number(own?.outcome === 'loss'));
    this.lives = lives;
    this.hasWon = own?.outcome === 'win';
    const isCleared = this.meets(this.count, this.target);
    for (const [place, [count, target]] of this.stars.entries()) {
      const isDue = isCleared || count === this.count;
      if (isDue && this.meets(count, target)) this.earned |= 1 << place;
    }
    if (!isCleared) {
      const reason = SHORT_OF_GOAL;
      return this.hasWon ? { outcome: 'loss', reason, headline: reason } : own;
    }
    if (this.cleared.length === 0) this.cleared.push(this.result());
    if (!own && this.nextTarget) return undefined;
    return { outcome: 'win', reason: own?.reason ?? GOAL_REACHED, headline: 'Level cleared!' };
  }

  result(): LevelResult {
    const { number, livesLost, earned: stars } = this;
    const { tick: ticks, score } = this.scene;
    return { number, cleared: stars % 2 > 0, ticks, par: 0, score, livesLost, lostAt: [], stars };
  }

  hud(feats: Feats | undefined): HudItem[] {
    const { count } = this;
    if (!count) return [];
    const target = this.nextTarget ?? Math.max(...this.targets);
    const shown = [Math.min(this.amountOf(count), target), target].map((amount) =>
      count === 'seconds' ? clockText(amount * TICKS_PER_SECOND) : Math.floor(amount),
    );
    const label = count === 'score' || count === 'seconds' ? '' : (feats?.[count]?.label ?? count);
    const value = shown.join('/') + (target > this.target ? ' ★' : '');
    return [{ label: label ? `Goal: ${label}` : 'Goal', value }];
  }

  private get nextTarget(): number | undefined {
    return this.targets.find((target) => !this.meets(this.count, target));
  }

  private amountOf(count: string): number {
    if (count === 'score') return this.scene.score;
    if (count === 'livesLost') return this.livesLost;
    if (count === 'seconds' || count === 'within') return this.scene.tick / TICKS_PER_SECOND;
    return Number(this.feats[count]) || 0;
  }

  private meets(count: string, target: number): boolean {
    // Whoever has won the game has outlasted it.
    if (this.hasWon && (count === 'seconds' || !count)) return true;
    const amount = this.amountOf(count);
    return LIMITS.includes(count) ? amount <= target : amount >= target;
  }
}
