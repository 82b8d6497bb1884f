import { expect, test } from 'vitest';
import { loadGame } from '../../harness/games';

const game = await loadGame('tetris');
const CELL = 28;

/** One finger on a field shown at its own size. Each leg is [right, down, milliseconds]. */
function finger(x = 250, y = 200) {
  const run = game.start();
  const gesture = game.playable.gesture(run.hands, run.scene);
  let time = 0;
  const touch = () => ({ id: 1, x, y, screen: { x, y }, time });
  gesture.down(touch());
  const hand = {
    move(right, down, ms) {
      const frames = Math.ceil(ms / 16);
      for (let frame = 0; frame < frames; frame++) {
        x += right / frames;
        y += down / frames;
        time += ms / frames;
        if (right || down) gesture.move(touch());
        run.step();
      }
      return hand;
    },
    /** Returns every action that the stroke pressed. */
    lift() {
      gesture.up(touch());
      run.step();
      return run.scene.recording().log.input.flatMap(([, name, down]) => (down ? [name] : []));
    },
  };
  return hand;
}

test('a tap rotates, even a shaky one', () => {
  expect(finger().move(6, -5, 60).lift()).toEqual(['rotateRight']);
});

test('a tap on the Hold sign holds, and so does a flick up', () => {
  expect(finger(50, 110).lift()).toEqual(['hold']);
  expect(finger().move(5, -90, 70).lift()).toEqual(['hold']);
});

test('a drag moves one column for each cell that it covers, out and back', () => {
  const presses = finger()
    .move(-3 * CELL, 12, 200)
    .move(CELL, 0, 100)
    .lift();
  expect(presses).toEqual(['left', 'left', 'left', 'right']);
});

test('a trembling finger does not shake the piece', () => {
  expect(finger().move(22, 0, 50).move(-6, 0, 50).move(6, 0, 50).lift()).toEqual(['right']);
});

test('a slow drag down is a soft drop, row by row', () => {
  expect(
    finger()
      .move(0, 3.2 * CELL, 500)
      .lift(),
  ).toEqual(['down', 'down', 'down']);
});

test('a slanting flick drops the piece in its own column', () => {
  const presses = finger()
    .move(1.6 * CELL, 0, 150)
    .move(0, 0, 400)
    .move(45, 110, 70)
    .lift();
  expect(presses.filter((name) => name !== 'down')).toEqual(['right', 'drop']);
});

test('a quick drag down that stops before it lifts is not a flick', () => {
  expect(finger().move(0, 150, 80).move(0, 0, 150).lift()).not.toContain('drop');
});

test('a stroke that outlasts its piece does not push down the next', () => {
  const presses = finger()
    .move(0, 19.5 * CELL, 300)
    .move(0, 0, 900)
    .move(0, 100, 60)
    .lift();
  expect(presses).toEqual(Array(19).fill('down'));
});
