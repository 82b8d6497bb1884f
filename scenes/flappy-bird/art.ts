import {
  darker,
  glow,
  lighter,
  mix,
  sized,
  sprite,
  type Sprite,
  type Sprites,
} from '../kit/stage/art';
import { starSprite } from '../kit/stage/scenery';
import { cloud, islands, pipe, sky, waves } from './harbour-art';
import type { Medal } from './medals';
import type { FlappyTuning } from './tuning';

export type Pose = 'wingUp' | 'glide' | 'wingDown' | 'dive' | 'dazed';
type Scenery = 'sky' | 'cloud' | 'islands' | 'swell' | 'surf' | 'pipe' | 'arrows';
export type FlappySprite = Pose | Scenery | Medal | 'fish' | 'bubble' | 'feather' | 'drop' | 'star';

export const INK = '#161b38';
const WING_ANGLES: Readonly<Record<Pose, number>> = {
  wingUp: 48,
  glide: 0,
  wingDown: -52,
  dive: 66,
  dazed: -25,
};

/** Drawn around a hit circle 30 wide. */
function puffin({ birdColor, beakColor, birdSize }: FlappyTuning, pose: Pose): Sprite {
  const eye =
    pose === 'dazed'
      ? '<path d="M4-9l6 6m0-6l-6 6" stroke-width="2"/>'
      : `<ellipse cx="7.5" cy="-6" rx="2.7" ry="${pose === 'dive' ? 4.2 : 3.3}" fill="${INK}" stroke="none"/><circle cx="8.3" cy="-7.3" r="1.1" fill="#fff" stroke="none"/>`;
  const picture = `<g transform="translate(32 32)" stroke="${INK}" stroke-width="1.5">
    <path d="M-6 13l-9 4 5 1-1 4 9-6z" fill="${beakColor}"/>
    <path d="M-14 0l-10 1 4 4-2 4 10 1zM-2-16q-2-6-7-5 3 1 3 6" fill="${birdColor}"/>
    <circle r="17" fill="${birdColor}"/>
    <path d="M-9 13.5Q-3 3 15 6A16.2 16.2 0 0 1-9 13.5z" fill="#fff" stroke="none"/>
    <ellipse cx="7" cy="-4.5" rx="9" ry="8.8" fill="#fff" stroke="none"/>
    <path d="M-12-8q2-4 6-5.5" fill="none" stroke="${lighter(birdColor, 0.35)}" stroke-width="2"/>
    <circle cx="4" cy="0" r="2.4" fill="#ffb3a7" stroke="none"/>${eye}
    <path d="M14-10q11 1 13 10-5 6-13 5-2-7 0-15z" fill="${beakColor}"/>
    <path d="M15.5-8.5q-1.3 6 0 12" fill="none" stroke="#ffe066" stroke-width="2.4"/><path d="M14-1q6 2 12 1" fill="none" stroke-width="1.1"/>
    <path d="M2-2q-10-6-22 1 2 4 6 3 1 4 5 3 10 3 11-7z" transform="translate(-5 3) rotate(${WING_ANGLES[pose]})" fill="${lighter(birdColor, 0.24)}"/></g>`;
  const size = (64 * birdSize) / 30;
  return sized(sprite(64, 64, picture), size, size);
}

/** Its rank shows in the number of bars as well as in the metal. */
function medal(metal: string, bars: string): Sprite {
  return sprite(
    36,
    50,
    `<g stroke="${INK}" stroke-width="1.5"><path d="M6 1h24l-7 22H13z" fill="#e8505b"/><path d="M15 2h6v20h-6z" fill="#fff" stroke="none"/>
    <circle cx="18" cy="33" r="15" fill="${metal}"/></g><circle cx="18" cy="33" r="11" fill="${lighter(metal, 0.35)}"/>
    <path d="${bars}" stroke="${darker(metal, 0.55)}" stroke-width="2.6"/>`,
  );
}

const FISH = `${glow('g', '#fffbe6', 0.95)}<circle cx="26" cy="26" r="26" fill="url(#g)"/>
  <g stroke="${INK}" stroke-width="1.5" fill="#ff6f91"><path d="M33 26l10-8q-2 8 0 16zM20 19q4-7 10-4l-2 6"/><path d="M9 26q12-16 27 0-15 16-27 0z" fill="#ffd166"/>
  <path d="M21 22q2 4 0 8m5-7q2 3 0 6" fill="none" stroke-width="1.1"/></g><circle cx="16" cy="25" r="1.8" fill="${INK}"/>`;

const BUBBLE = `<circle cx="30" cy="30" r="28" fill="#d9f7ff" fill-opacity=".3" stroke="#2b6fd6" stroke-width="3"/><circle cx="30" cy="30" r="26" fill="none" stroke="#fff" stroke-width="2"/>
  <path d="M11 25q3-11 14-14" fill="none" stroke="#fff" stroke-width="4"/><path d="M49 36q-3 10-13 13" fill="none" stroke="#ff9ee0" stroke-width="3"/>`;

export function flappyArt(tuning: FlappyTuning): Sprites<FlappySprite> {
  const { seaColor, horizonColor, birdColor } = tuning;
  return {
    sky: sky(tuning),
    cloud: cloud(tuning),
    islands: islands(tuning),
    swell: waves(mix(seaColor, horizonColor, 0.08), 42, 18),
    surf: waves(darker(seaColor, 0.22), 22, 12),
    pipe: pipe(tuning),
    arrows: sprite(
      28,
      28,
      `<circle cx="14" cy="14" r="13" fill="${INK}"/><path d="M14 4l6 8H8zM14 24l6-8H8z" fill="#ffe066"/>`,
    ),
    wingUp: puffin(tuning, 'wingUp'),
    glide: puffin(tuning, 'glide'),
    wingDown: puffin(tuning, 'wingDown'),
    dive: puffin(tuning, 'dive'),
    dazed: puffin(tuning, 'dazed'),
    fish: sprite(52, 52, FISH),
    bubble: sprite(60, 60, BUBBLE),
    Bronze: medal('#d08a4e', 'M18 28v10'),
    Silver: medal('#c3cedb', 'M15 28v10m6-10v10'),
    Gold: medal('#ffc93c', 'M13 28v10m5-10v10m5-10v10'),
    feather: sprite(14, 8, `<path d="M1 4q6-7 12 0-6 6-12 0z" fill="#fff" stroke="${birdColor}"/>`),
    drop: sprite(8, 8, `<circle cx="4" cy="4" r="3.5" fill="${lighter(seaColor, 0.85)}"/>`),
    star: starSprite(INK),
  };
}
