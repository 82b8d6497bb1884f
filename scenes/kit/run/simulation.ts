import type Phaser from 'phaser';
import type { GameEntry, ModeId } from '../contract/entry';
import { isTwoPlayer, modeOf, pickOptions } from '../contract/modes';
import type { Playable } from '../contract/playable';
import type { Recording, RunSetup } from '../contract/run';
import { levelsToCarry } from '../levels/check';
import { readLevelsFile } from '../levels/file';
import { listOf, withList } from '../levels/list';
import { levelSpecOf, playsInTurn, type Levels } from '../levels/spec';
import { readTuningFile } from '../tuning/file';
import type { TuningValues } from '../tuning/schema';
import type { GameScene } from './game-scene';
import { logPilot, type Pilot } from './pilots';
import { hashText } from './random';

export interface RunChoices {
  readonly seed: string;
  readonly mode?: ModeId;
  readonly options?: Readonly<Record<string, unknown>>;
  /** Checked values to use in place of the game's `tuning.json`. */
  readonly tuning?: TuningValues;
  /** Checked levels to use in place of the game's `levels.json` or `words.json`. */
  readonly levels?: Levels;
  /** Plays only the level of this number, from 1. */
  readonly level?: number;
}

/** Fills in whatever was not chosen. Throws if one of the game's files is at fault. */
export function setupFor(game: GameEntry, playable: Playable, choices: RunChoices): RunSetup {
  const mode = choices.mode ?? 'classic';
  const spec = levelSpecOf(playable, mode);
  const options = pickOptions(modeOf(game, mode), choices.options);
  let { levels: played = readLevelsFile(game.id, spec), level } = choices;
  if (!playsInTurn(spec)) {
    const own = listOf(played);
    const list = level && own.length === 0 ? listOf(readLevelsFile(game.id, spec)) : own;
    // A goal is one player's, so a match is played as if there were no levels.
    if (list.length === 0 || isTwoPlayer(modeOf(game, mode), options)) level = undefined;
    played = withList(spec, played, level ? list : []);
  }
  const levels = levelsToCarry(spec, played);
  return {
    gameId: game.id,
    rulesVersion: game.rulesVersion,
    mode,
    options,
    tuning: choices.tuning ?? readTuningFile(game.id, playable.schema, playable.tuningFile, mode),
    seed: choices.seed,
    ...(levels && { levels }),
    ...(level !== undefined && { level }),
  };
}

/** A run with no view or sound, stepped by whoever holds it. Any number can share one engine. */
export class Simulation {
  readonly scene: GameScene;
  /** Plays one tick. */
  step: () => void;

  constructor(
    private readonly phaser: Phaser.Game,
    playable: Playable,
    setup: RunSetup,
    pilot: Pilot,
  ) {
    this.scene = new playable.Scene(setup);
    try {
      phaser.scene.add(this.scene.sys.settings.key, this.scene, true);
      this.scene.sys.setVisible(false);
      this.step = pilot(this.scene);
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** Plays a recording up to `tick`, or to its end, at once. */
  static replay(
    phaser: Phaser.Game,
    playable: Playable,
    recording: Recording,
    tick = recording.ticks,
  ): Simulation {
    const simulation = new Simulation(phaser, playable, recording.setup, logPilot(recording.log));
    try {
      return simulation.runTo(tick);
    } catch (error) {
      simulation.destroy();
      throw error;
    }
  }

  handOver(pilot: Pilot): void {
    this.step = pilot(this.scene);
  }

  /** Stops at `tick` or at the run's end. A step spent waiting for the first input counts too. */
  runTo(tick: number): this {
    for (let steps = tick - this.scene.tick; steps > 0 && !this.scene.result; steps--) this.step();
    return this;
  }

  /** Equal for equal states. */
  stateHash(): string {
    const { tick, score, result } = this.scene;
    return hashText(JSON.stringify([tick, score, result, this.scene.snapshot()])).toString(16);
  }

  destroy(): void {
    this.phaser.scene.remove(this.scene.sys.settings.key);
  }
}
