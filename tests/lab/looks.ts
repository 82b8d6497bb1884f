// Looks that replace a game's whole cast, for the contact sheet and the journeys.
import { pictureUrl } from '#kit/levels/picture.ts';
import { allCharacters } from '#kit/look/characters.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import { castOf } from '#kit/look/members.ts';
import { sprite } from '#kit/stage/art.ts';
import { areaAround } from '#kit/surround/area.ts';
import { surroundDocument } from '#kit/surround/picture.ts';
import { findGame, GAMES } from '#lib/games.ts';

const ROBOT = [
  '...44...',
  '.222222.',
  '.292292.',
  '.222222.',
  '2.2002.2',
  '2aaaaaa2',
  '.aaaaaa.',
  '.33..33.',
];
const HEART = ['.44.44.', '4d44444', '4444444', '.44444.', '..444..', '...4...'];
const HILLS = Array.from({ length: 32 }, (_, y) =>
  Array.from({ length: 32 }, (_, x) => {
    if (y > 27 + Math.sin(x / 3) * 1.5) return '3';
    if (y > 21 + Math.sin(x / 4 + 2) * 3) return 'c';
    return (x * x * 7 + y * y * 3 + x * y) % 67 === 5 ? 'a' : 'b';
  }).join(''),
);

function imported(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d'));
  return { kind: 'image', data: canvas.toDataURL().split(',')[1] };
}

const sunset = (hue) =>
  imported(256, 192, (pen) => {
    for (let row = 0; row < 192; row++) {
      pen.fillStyle = `hsl(${hue + row / 3} 55% ${22 + row / 7}%)`;
      pen.fillRect(0, row, 256, 1);
    }
    pen.fillStyle = `hsl(${hue + 90} 80% 70%)`;
    pen.arc(128, 110, 34, 0, 7);
    pen.fill();
    pen.fillStyle = `hsl(${hue} 40% 14%)`;
    pen.fill(new Path2D('M0 150l50-36 50 40 60-26 96 34v30H0z'));
  });

const smiley = (hue) =>
  imported(96, 96, (pen) => {
    pen.fillStyle = `hsl(${hue} 90% 62%)`;
    pen.arc(48, 48, 46, 0, 7);
    pen.fill();
    Object.assign(pen, { lineWidth: 8, lineCap: 'round', strokeStyle: '#201030' });
    pen.stroke(new Path2D('M34 32v10M62 32v10M28 60q20 20 40 0'));
  });

async function lookOf({ gameId, tuning, options }, pictureFor) {
  const { default: playable } = await findGame(gameId).load();
  const members = await castOf(playable, tuning, options);
  return {
    pictures: Object.fromEntries(members.map((one, place) => [one.id, pictureFor(one, place)])),
  };
}

/** Every kind of picture, dealt round the cast. */
export async function mixedLook(setup) {
  const turn = GAMES.findIndex(({ id }) => id === setup.gameId);
  const others = (await allCharacters()).filter(({ game }) => game !== setup.gameId);
  const borrow = (roles, place) => {
    const found = others.filter(({ role, member }) => roles.includes(role) && member !== 'pipe');
    const { game, member } = found[(turn * 5 + place * 7) % found.length];
    return { kind: 'character', game, member };
  };
  const emoji = (place) => ({
    kind: 'letter',
    text: Array.from('🐙🍩🦊🌵🐝🚀🎈')[(turn + place) % 7],
    color: 1,
  });
  return lookOf(setup, ({ role }, place) => {
    const scenes = [
      sunset(turn * 47),
      { kind: 'drawing', rows: HILLS },
      borrow(['background'], 0),
      emoji(3),
    ];
    const figures = [
      emoji(place),
      { kind: 'drawing', rows: place % 2 ? HEART : ROBOT },
      borrow(['enemy', 'pickup'], place),
      {
        kind: 'letter',
        text: 'RKGJP'[(turn + Math.floor(place / 5)) % 5],
        color: 4 + ((turn + place) % 7),
      },
      smiley(place * 67),
    ];
    return role === 'background' ? scenes[turn % 4] : figures[(turn + place) % 5];
  });
}

/** Imported pixels of one colour for the background, and of another for everyone else. */
export function plainLook(setup, background, figure) {
  const plain = (color) =>
    imported(8, 8, (pen) => {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 8, 8);
    });
  return lookOf(setup, ({ role }) => plain(role === 'background' ? background : figure));
}

/** The addresses of a look's poster, portrait, first level, and surround for the game on show. */
export async function faceOf({ gameId, tuning, options, levels }, look) {
  const { default: playable } = await findGame(gameId).load();
  const skin = await loadSkin(playable, look);
  const art = skin.art(tuning, options);
  const result = { outcome: 'win', feats: { topTile: 256 } };
  const portrait = playable.result?.portrait({ art, tuning, result, isGlad: true }) ?? '';
  const level = playable.levels?.kind === 'grid' && (levels ?? playable.levels.released)[0];
  const [field, area] = ['canvas', '#area'].map((one) =>
    document.querySelector(one).getBoundingClientRect(),
  );
  const around = areaAround(field, field, area);
  return {
    poster: pictureUrl(skin.poster(tuning, options)),
    portrait: pictureUrl(sprite(200, 200, portrait)),
    level: level?.rows && pictureUrl(playable.levels.draw(level, tuning, skin.art)),
    surround: `data:image/svg+xml,${encodeURIComponent(surroundDocument(skin.surround, tuning, around))}`,
  };
}

/** How many pixels of a PNG in base64 have each of some colours. */
export async function countColors(png, colors) {
  const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  return colors.map((color) => {
    const wanted = [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 3)) count++;
    }
    return count;
  });
}
