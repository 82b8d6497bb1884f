import { onTestFinished } from 'vitest';
import { GameBus } from '#kit/host/bus.ts';
import { mountGame } from '#kit/host/mount.ts';

/** Shows a game from `loadGame` through the real host, as the play page does. */
export async function mount(game, frames, plan) {
  const area = document.body.appendChild(document.createElement('div'));
  area.tabIndex = 0;
  area.focus();
  const bus = new GameBus();
  const seen = { gameOver: [], announce: [], failed: [] };
  for (const name of Object.keys(seen)) bus.on(name, (payload) => seen[name].push(payload));
  for (const name of ['status', 'score', 'hud', 'waiting', 'countIn', 'tick', 'rivalScore']) {
    bus.on(name, (value) => (seen[name] = value));
  }
  const { entry, playable, engine } = game;
  const handle = mountGame(engine, { game: entry, playable, bus, area, surface: area });
  const destroy = () => {
    handle.destroy();
    area.remove();
    frames.step(2);
  };
  onTestFinished(destroy);
  bus.emit('restart', plan);
  await frames.settle();

  const key = (type, code, more) => {
    const event = new KeyboardEvent(type, {
      code,
      key: code,
      bubbles: true,
      cancelable: true,
      ...more,
    });
    document.activeElement.dispatchEvent(event);
    return event;
  };
  return {
    area,
    bus,
    seen,
    handle,
    destroy,
    get scene() {
      return engine.phaser.scene.scenes.find((scene) => scene.sys.isVisible());
    },
    keyDown: (code, more) => key('keydown', code, more),
    keyUp: (code, more) => key('keyup', code, more),
  };
}

/** Everything that is drawn, as plain data. */
export function pictureOf(scene) {
  const describe = (thing) =>
    thing.list
      ? thing.list.filter(({ visible }) => visible).map(describe)
      : [
          thing.x,
          thing.y,
          thing.scaleX,
          thing.scaleY,
          thing.rotation,
          thing.alpha,
          thing.text,
          thing.style?.color,
          thing.commandBuffer,
        ];
  return JSON.stringify(describe(scene.children));
}
