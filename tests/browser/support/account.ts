import { registeredUser, startProgress } from '#account/progress/new-users.ts';
import { expect } from './test';

export const PASSWORD = 'Hunter-22';

export const storedUser = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('gamebar_user')));

/**
 * Signs in without the form, by storing a new player's record unless there has been one.
 * `played` are games that have stats.
 */
export async function startSignedIn(context, changes = {}, played = []) {
  const user = { ...registeredUser('Ada', 'ada@example.com', Date.now()), ...changes };
  const stored = { gamebar_user: user };
  if (played.length > 0) {
    const lastPlayed = Object.fromEntries(played.map((id) => [id, Date.now()]));
    stored[`gamebar_progress:${user.email}:store`] = {
      version: 1,
      ...startProgress(user, Date.now()),
      lastPlayed,
    };
  }
  await context.addInitScript((records) => {
    if (!location.protocol.startsWith('http') || localStorage.getItem('test_seeded')) return;
    localStorage.setItem('test_seeded', 'yes');
    for (const [key, record] of records) localStorage.setItem(key, JSON.stringify(record));
  }, Object.entries(stored));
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
