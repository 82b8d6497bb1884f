import { expect, test } from 'vitest';
import { embedLine } from '#game/share/embed-line.ts';
import { isLoopback } from '#ui/share/is-loopback.ts';

test('an address that only this computer can open is told from others', () => {
  const own = ['localhost:5173', '127.0.0.1', '127.8.9.1', '[::1]:80', 'a.localhost', '0.0.0.0'];
  const others = ['192.168.1.4', 'localhost.example', '127.0.0.1.example', 'notlocalhost'];
  expect([...own, ...others].filter((host) => isLoopback(`http://${host}/games`))).toEqual(own);
});

function frameOf(link, title) {
  const holder = document.createElement('template');
  holder.innerHTML = embedLine('snake', `https://arcade.example/games/snake/${link}`, title);
  expect(holder.content.childNodes).toHaveLength(1);
  return holder.content.firstChild;
}

test('the embed line keeps what the bare player takes, and its title stays text', () => {
  const title = '"><script>&amp;';
  const frame = frameOf('?mode=deluxe&variant=a&level=2&seed=%22&bot=expert#variant=xyz', title);
  expect(frame.getAttribute('src')).toBe(
    'https://arcade.example/embed/snake/?mode=deluxe&variant=a&level=2&seed=%22#variant=xyz',
  );
  expect(frame.title).toBe(title);
  expect(frame.getAttribute('allow')).toBe('gamepad; fullscreen; autoplay; screen-wake-lock');
  expect(frameOf('?daily=2026-01-01#race=abc', '').getAttribute('src')).toBe(
    'https://arcade.example/embed/snake/',
  );
});
