import Phaser from 'phaser';
import type {
  Ending,
  Figure,
  HudItem,
  InputChange,
  Recording,
  RunResult,
  RunSetup,
} from '../contract/run';
import { InputState, type TickInput } from '../input/tick-input';
import type { SlimScene } from '../phaser/types';
import { LevelJudge } from '../levels/judge';
import { loneLevelOf } from '../levels/list';
import type { LevelProgress } from '../levels/progress';
import type { AnyLevel } from '../levels/spec';
import type { TuningValue, TuningValues } from '../tuning/schema';
import type { Body } from './bodies';
import type { Box, Point } from './maths';
import { Random } from './random';
import { ticksFromMs } from './time';

/** `waiting` is for the first input; `ending` shows why the run ended before it is reported. */
export type Phase = 'waiting' | 'running' | 'ending' | 'finished';

/** Every game's tuning has the kit's `endDelay` field. */
type BaseTuning = TuningValues & { readonly endDelay?: TuningValue };

const Scene = Phaser.Scene as new (config: Phaser.Types.Scenes.SettingsConfig) => SlimScene;
let scenesMade = 0;

/**
 * The rules of one run, stepped one tick at a time. A scene draws nothing and is never reused:
 * a view reads its public fields, and a new run is a new scene.
 */
export abstract class GameScene<
  Tuning extends BaseTuning = TuningValues,
  Cue = unknown,
> extends Scene {
  /** Read values from here each time they are used: a designer may change them mid-run. */
  tuning: Tuning;
  phase: Phase = 'waiting';
  /** How many ticks of play have been completed. */
  tick = 0;
  score = 0;
  result: RunResult | undefined;
  /** The rules have given help, such as an undo. */
  assisted = false;
  /** Set by a scene that plays levels, so that its result tells how each one went. */
  readonly levelProgress: LevelProgress | undefined;
  /** The level that is played alone. Its values are in `tuning` already, and its goal needs no code. */
  readonly loneLevel: AnyLevel | undefined;
  /** Set if that level has a goal, or if the scene knows nothing of levels. */
  levelJudge: LevelJudge | undefined;
  /** What happened during the last step, for the view and for screen readers. */
  readonly cues: Cue[] = [];
  readonly announcements: string[] = [];
  readonly inputState = new InputState();
  /** Set by the host, to be called from Phaser's loop. */
  onFrame: ((deltaMs: number) => void) | undefined;

  /** For pipes, traffic, pieces: draw from it in an order that the player cannot affect. */
  protected readonly course: Random;
  /** For everything whose timing depends on the player. */
  protected readonly luck: Random;

  private readonly feats: Record<string, number> = {};
  private readonly inputLog: [number, string, number][] = [];
  private readonly tuningLog: [number, string, TuningValue][] = [];
  private ending: Ending | undefined;
  private ticksToReport = 0;
  private tuningBelowLevel: TuningValues;
  private valuesOfLevel: TuningValues | undefined;

  constructor(private currentSetup: RunSetup) {
    // At one step per "second", Arcade's units become pixels per tick.
    super({
      key: `run-${++scenesMade}`,
      physics: { arcade: { customUpdate: true, fps: 1, useTree: false } },
    });
    this.tuning = this.tuningBelowLevel = currentSetup.tuning as Tuning;
    this.loneLevel = loneLevelOf(currentSetup);
    this.layLevelValues(this.loneLevel?.values);
    this.course = new Random(`course:${currentSetup.seed}`);
    this.luck = new Random(`luck:${currentSetup.seed}`);
  }

  /** The part of the game's coordinates that is shown. It must not change during a run. */
  abstract get field(): Box;

  /**
   * The positions and counters by which tests compare two runs, as plain JSON and without the
   * tuning. It is not the whole state: a run is restored by playing its log again.
   */
  abstract snapshot(): unknown;

  /** One tick of the rules. Arcade moves the bodies afterwards. */
  protected abstract play(input: TickInput): void;

  /** Builds whatever needs Phaser, such as bodies. */
  protected setUp(): void {}

  /** Resolves collisions, once Arcade has moved the bodies. */
  protected afterPhysics(): void {}

  /** Override it to wait for a first input. No tick passes and nothing is logged until then. */
  protected startsRun(_input: TickInput): boolean {
    return true;
  }

  /** The action that a typed character means, in a game whose letters depend on the run. */
  actionForLetter(_typed: string, _afterDeadKey: boolean): string | undefined {
    return undefined;
  }

  /** Values shown beside the score. The labels must not change during a run. */
  hud(): HudItem[] {
    return [];
  }

  /** What the tuning amounts to at this moment, for the studio. */
  figures(): Figure[] {
    return [];
  }

  /** For the studio's overlay. */
  hitBoxes(): readonly (Box & { readonly velocity?: Point })[] {
    return [...this.physics.world.bodies].filter((body) => body.enable);
  }

  /** The number that the mode's `tieBreak` describes. */
  protected tieBreak(): number {
    return this.tick;
  }

  get setup(): RunSetup {
    return this.currentSetup;
  }

  create(): void {
    const { loneLevel: level, setup, feats } = this;
    if (level && (level.goal || !this.levelProgress))
      this.levelJudge = new LevelJudge(level, setup.level ?? 1, this, feats);
    this.setUp();
  }

  override update(_time: number, deltaMs: number): void {
    this.onFrame?.(deltaMs);
  }

  /** Advances one tick. A recorded run has already started, so it does not wait. */
  step(changes: readonly InputChange[], recorded = false): void {
    this.cues.length = 0;
    this.announcements.length = 0;
    if (this.result) {
      if (--this.ticksToReport <= 0) this.phase = 'finished';
      return;
    }
    this.takeInput(changes, recorded);
    if (this.phase === 'waiting') return;

    this.play(this.inputState);
    if (!this.ending) this.physics.world.singleStep();
    if (!this.ending) this.afterPhysics();
    this.tick++;
    if (this.levelJudge) this.ending = this.levelJudge.judge(this.ending);
    if (this.ending) this.conclude(this.ending);
  }

  /** Changes values mid-run, and logs the change so that the run still replays. */
  retune(values: TuningValues): void {
    if (this.phase === 'running') {
      for (const [key, value] of Object.entries(values)) {
        if (value !== this.tuningBelowLevel[key]) this.tuningLog.push([this.tick, key, value]);
      }
    }
    const tuning = (this.tuningBelowLevel = { ...this.tuningBelowLevel, ...values });
    this.tuning = { ...this.tuning, ...values, ...this.valuesOfLevel };
    if (this.phase === 'waiting') this.currentSetup = { ...this.setup, tuning };
  }

  /** Puts a level's own values in force, in place of the last level's. */
  layLevelValues(values: TuningValues | undefined): void {
    if (values === this.valuesOfLevel) return;
    this.valuesOfLevel = values;
    this.tuning = { ...this.tuningBelowLevel, ...values } as Tuning;
  }

  /** The run so far, less its first `skip` input changes. */
  recording(skip = 0): Recording {
    const log = { input: this.inputLog.slice(skip), tuning: [...this.tuningLog] };
    return { setup: this.setup, log, ticks: this.tick };
  }

  /** Ends the run when this tick is over. The first call counts. */
  protected end(ending: Ending): void {
    this.ending ??= ending;
  }

  protected cue(cue: Cue): void {
    this.cues.push(cue);
  }

  protected announce(text: string): void {
    this.announcements.push(text);
  }

  protected countFeat(name: string, amount = 1): void {
    this.feats[name] = (this.feats[name] ?? 0) + amount;
  }

  /** Keeps the highest value seen. */
  protected peakFeat(name: string, value: number): void {
    this.feats[name] = Math.max(this.feats[name] ?? 0, value);
  }

  protected markAssisted(): void {
    this.assisted = true;
  }

  /** An Arcade body with its centre at (x, y). */
  protected addBody(x: number, y: number, width: number, height: number): Body {
    const body = this.physics.add.body(x - width / 2, y - height / 2, width, height);
    body.updateCenter();
    body.prev.copy(body.position);
    return body;
  }

  private takeInput(changes: readonly InputChange[], recorded: boolean): void {
    const input = this.inputState;
    input.startTick();
    if (this.phase === 'running' || recorded) {
      this.phase = 'running';
      for (const change of changes) {
        if (input.apply(change)) this.inputLog.push([this.tick, ...change]);
      }
      return;
    }
    const before = [...input.active];
    for (const change of changes) input.apply(change);
    if (!this.startsRun(input)) return;
    // The log starts from rest, so whatever was held while waiting goes down on the first tick.
    input.active.clear();
    this.takeInput([...before, ...changes], true);
  }

  private conclude(ending: Ending): void {
    const { score, tick: ticks, feats, assisted } = this;
    const reached = this.levelJudge ? [this.levelJudge.result()] : this.levelProgress?.results();
    const levels = reached && { levels: reached };
    const tieBreak = this.tieBreak();
    this.result = { ...ending, score, ticks, tieBreak, feats, assisted, ...levels };
    this.ticksToReport = ticksFromMs(Number(this.tuning.endDelay ?? 0));
    this.phase = this.ticksToReport > 0 ? 'ending' : 'finished';
  }
}
