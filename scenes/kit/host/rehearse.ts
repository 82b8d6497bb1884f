import type { GameEntry } from '../contract/entry';
import type { Playable } from '../contract/playable';
import type { RunSetup } from '../contract/run';
import type { GameScene } from '../run/game-scene';
import { logPilot } from '../run/pilots';
import { setupFor, Simulation } from '../run/simulation';
import { draftsOf } from '../stage/drafts';
import { paint } from '../stage/paint';
import { loadFont } from '../stage/stage';
import { DEFAULT_SETTINGS } from './bus';
import type { Engine } from './engine';
import { Presenter } from './presenter';

/** The field's longer side in a draft: enough behind the menu, and little to keep for every game. */
const DRAFT_PIXELS = 360;

const rehearsed = new WeakSet<Playable>();

function withScene<Result>(
  engine: Engine,
  playable: Playable,
  setup: RunSetup,
  work: (scene: GameScene) => Result,
): Result {
  const run = new Simulation(engine.phaser, playable, setup, logPilot({ input: [], tuning: [] }));
  try {
    return work(run.scene);
  } finally {
    run.destroy();
  }
}

function drawUnseen(engine: Engine, playable: Playable, scene: GameScene): void {
  const presenter = new Presenter({
    engine,
    playable,
    surface: document.createElement('div'),
    settings: () => DEFAULT_SETTINGS,
    // The play page reports the fault if the game is opened.
    onError: () => {},
  });
  try {
    presenter.show(scene);
    presenter.draw({ alpha: 1, deltaMs: 0 });
    engine.phaser.step(0, 0);
  } finally {
    presenter.destroy();
  }
}

/**
 * Paints drafts of Classic's sprites, one at a time, and draws a frame out of sight, so that the
 * game opens with its pictures at hand and its code compiled. It gives way to any game on screen.
 */
export async function rehearse(engine: Engine, game: GameEntry, playable: Playable): Promise<void> {
  const isCalledOff = (): boolean => !engine.isFree || rehearsed.has(playable);
  await loadFont();
  if (isCalledOff()) return;
  const setup = setupFor(game, playable, { seed: 'rehearsal' });
  const field = withScene(engine, playable, setup, (scene) => scene.field);
  const zoom = DRAFT_PIXELS / Math.max(field.width, field.height);
  const drafts = draftsOf(playable);
  for (const [name, picture] of Object.entries(playable.art(setup.tuning, setup.options))) {
    if (!drafts.has(name)) drafts.set(name, await paint(name, picture, zoom));
    if (isCalledOff()) return;
  }
  rehearsed.add(playable);
  withScene(engine, playable, setup, (scene) => drawUnseen(engine, playable, scene));
}
