import { registeredUser } from '../../../src/account/progress/new-users';
import { expect } from './test';

export const PASSWORD = 'Hunter-22';

export const storedUser = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('gamebar_user')));

/** Signs in without the form, by storing a new player's record unless there has been one. */
export async function startSignedIn(context, changes = {}) {
  const user = { ...registeredUser('Ada', 'ada@example.com', Date.now()), ...changes };
  await context.addInitScript((record) => {
    if (!location.protocol.startsWith('http') || localStorage.getItem('test_seeded')) return;
    localStorage.setItem('test_seeded', 'yes');
    localStorage.setItem('gamebar_user', JSON.stringify(record));
  }, user);
  return user;
}

/** Goes through the form from the navigation bar. With a username, it signs up. */
export async function enter(page, email, username) {
  const field = (label) => page.getByLabel(label, { exact: true });
  await page.getByRole('navigation').getByRole('link', { name: 'Sign In' }).click();
  if (username) {
    await page.getByRole('button', { name: "Don't have an account? Sign up" }).click();
    await field('Username').fill(username);
    await field('Confirm Password').fill(PASSWORD);
  }
  await field('Email').fill(email);
  await field('Password').fill(PASSWORD);
  await field('Password').press('Enter');
  await expect(page.getByRole('link', { name: 'Start Playing' })).toBeVisible();
}

/** Plays Snake from its menu: to the first fruit, then on into the hedge. Returns the score. */
export async function playSnake(screen) {
  await screen.page.bringToFront();
  await screen.start();
  const { food } = (await screen.inspect()).state;
  await screen.page.keyboard.press('ArrowRight');
  const shortOfFood = async () => (await screen.inspect()).state.snake.cells[0].x < food.x;
  for (let tries = 0; tries < 100 && (await shortOfFood()); tries++) await screen.ticks(6);
  await screen.page.keyboard.press('ArrowDown');
  await screen.waitForFinish();
  const { score } = await screen.inspect();
  expect(score).toBeGreaterThan(0);
  return score;
}
