import { darker, gradient, lighter, sprite, type Sprite } from '../kit/stage/art';

/** Two steps of the march, the grin of one that bombs or lands, and the moment it is hit. */
export const POSES = ['step', 'stride', 'gloat', 'popped'] as const;
export type Pose = (typeof POSES)[number];
export const INK = '#0b1526';

function line(path: string, color: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
}

function eye(x: number, y: number, radius: number, pose: Pose): string {
  const white = `<circle cx="${x}" cy="${y}" r="${radius}" fill="#fff"/>`;
  const half = radius / 2;
  if (pose === 'popped')
    return (
      white +
      line(
        `M${x - half} ${y - half}l${radius} ${radius}m0 ${-radius}l${-radius} ${radius}`,
        INK,
        1.6,
      )
    );
  if (pose === 'gloat')
    return (
      white + line(`M${x - half} ${y + half / 2}q${half} ${-radius * 1.2} ${radius} 0`, INK, 1.7)
    );
  const glance = x + (pose === 'step' ? -0.2 : 0.2) * radius;
  return `${white}<circle cx="${glance}" cy="${y + radius * 0.25}" r="${radius * 0.56}" fill="${INK}"/><circle cx="${glance + radius * 0.2}" cy="${y}" r="${radius * 0.18}" fill="#fff"/>`;
}

function mouth(y: number, reach: number, pose: Pose): string {
  if (pose === 'popped') return `<ellipse cx="20" cy="${y + 1}" rx="2.4" ry="2.8" fill="${INK}"/>`;
  const depth = pose === 'gloat' ? 10 : pose === 'step' ? 4 : 6;
  return `<path d="M${20 - reach} ${y}q${reach} ${depth} ${2 * reach} 0z" fill="${INK}" stroke="${INK}"/><path d="M${20 - reach * 0.7} ${y}l1.3 2.6 1.3-2.6zM${20 + reach * 0.7} ${y}l-1.3 2.6-1.3-2.6z" fill="#fff"/>`;
}

function alien(color: string, svg: string): Sprite {
  return sprite(40, 40, gradient('skin', lighter(color, 0.3), color, darker(color, 0.18)) + svg);
}

function toad(color: string, pose: Pose): Sprite {
  const limb = darker(color, 0.28);
  const legs = pose === 'step' ? 'M12 31l-2 6H6M28 31l2 6h4' : 'M12 31l-6 2-3-3M28 31l6 2 3-3';
  const [outer, middle] = pose === 'step' ? [9, 5.5] : [7.5, 7];
  return alien(
    color,
    `${line(legs, limb, 3.5)}${line(`M13 18L9 ${outer}M20 16V${middle}M27 18l4 ${outer - 18}`, limb, 3)}
    <path d="M20 13c11 0 16 7 16 13s-7 9-16 9S4 32 4 26s5-13 16-13z" fill="url(#skin)"/>${line('M9 21h0M12 18.5h0M30 20h0', limb, 2.2)}
    ${eye(9, outer, 4.3, pose)}${eye(20, middle, 4.8, pose)}${eye(31, outer, 4.3, pose)}${mouth(24, 9, pose)}`,
  );
}

function moth(color: string, pose: Pose): Sprite {
  const wing =
    pose === 'step'
      ? 'M12 20Q7 7 1 9q-1 9 4 13-3 4 0 8 6-1 8-5z'
      : 'M12 18Q5 15 1 21q1 5 5 6-1 5 3 8 4-3 5-9z';
  const half = `<path d="${wing}" fill="${darker(color, 0.25)}"/>${line(pose === 'step' ? 'M5 15h0' : 'M5.5 22h0', lighter(color, 0.7), 3)}${line('M17 11q0-6-5-7', lighter(color, 0.3), 1.8)}<circle cx="11.5" cy="4" r="2.4" fill="#ffe98a"/>`;
  return alien(
    color,
    `${half}<g transform="matrix(-1 0 0 1 40 0)">${half}</g>
    <path d="M20 8c8 0 12 6 12 13 0 8-6 13-12 17C14 34 8 29 8 21 8 14 12 8 20 8z" fill="url(#skin)"/>
    ${eye(15, 19, 4.4, pose)}${eye(25, 19, 4.4, pose)}${line('M11 13.5l7 2.5M29 13.5l-7 2.5', INK, 1.7)}${mouth(26.5, 4.5, pose)}`,
  );
}

function jelly(color: string, pose: Pose): Sprite {
  const sway = pose === 'step' ? 4 : -4;
  const arms = [9, 16.5, 23.5, 31].map((x) => `M${x} 27q${sway} 3 0 5.5t0 5`).join('');
  return alien(
    color,
    `${line(arms, darker(color, 0.15), 3)}
    <path d="M4 25C3 11 10 2 20 2s17 9 16 23q-1 6-6 4-5 3-10 1-5 2-10-1-5 2-6-4z" fill="url(#skin)"/>${line('M8.5 13q1.5-4 5-6', lighter(color, 0.75), 1.8)}
    ${eye(20, 14, 6.8, pose)}${mouth(23.5, 5, pose)}`,
  );
}

/** By rank, from the front. */
export const ALIENS = [toad, moth, jelly] as const;
