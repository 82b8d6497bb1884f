import type Phaser from 'phaser';
import type { Playable } from '../contract/playable';
import type { Recording, RunResult } from '../contract/run';
import type { GameScene } from '../run/game-scene';
import { logPilot, type Pilot } from '../run/pilots';
import { Simulation } from '../run/simulation';
import type { RunPlan } from './bus';

/** The run on screen, and the rival that keeps pace with it. */
export class LiveRun {
  readonly simulation: Simulation;
  private readonly rival: Simulation | undefined;
  private readonly rivalTicks: number;
  private readonly tickLimit: number;

  constructor(phaser: Phaser.Game, playable: Playable, plan: RunPlan, pilot: Pilot) {
    const { setup, past, rival } = plan;
    const start: Recording = past ?? { setup, log: { input: [], tuning: [] }, ticks: 0 };
    this.simulation = Simulation.replay(phaser, playable, start);
    this.rivalTicks = rival?.ticks ?? 0;
    this.tickLimit = plan.tickLimit ?? Infinity;
    try {
      this.simulation.handOver(pilot);
      if (rival) {
        const rivalPilot = 'log' in rival ? logPilot(rival.log) : rival.pilot;
        this.rival = new Simulation(phaser, playable, rival.setup, rivalPilot);
      }
      this.keepPace();
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  get scene(): GameScene {
    return this.simulation.scene;
  }

  get isAtLimit(): boolean {
    return this.scene.tick >= this.tickLimit;
  }

  /** Set once the run is over, and its last moment has been shown. */
  get result(): RunResult | undefined {
    const { phase, result, score, tick: ticks } = this.scene;
    if (!this.isAtLimit) return phase === 'finished' ? result : undefined;
    const timeout = { outcome: 'timeout', reason: 'Out of time' } as const;
    return result ?? { ...timeout, score, ticks, tieBreak: ticks, feats: {}, assisted: false };
  }

  get rivalScore(): number | undefined {
    return this.rival?.scene.score;
  }

  /** The rival, for as long as it is still in the race. */
  get ghost(): GameScene | undefined {
    return this.rival?.scene.tick === this.scene.tick ? this.rival.scene : undefined;
  }

  step(): void {
    this.simulation.step();
    this.keepPace();
  }

  runTo(tick: number): void {
    this.simulation.runTo(tick);
    this.keepPace();
  }

  destroy(): void {
    this.simulation.destroy();
    this.rival?.destroy();
  }

  private keepPace(): void {
    this.rival?.runTo(Math.min(this.scene.tick, this.rivalTicks));
  }
}
