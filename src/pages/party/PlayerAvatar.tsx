import type { ReactNode } from 'react';
import { Avatar } from '#account/avatar/Avatar.tsx';
import { avatarUrl } from '#account/avatar/avatar-url.ts';

/** One for each seat, so that no two players look alike. */
const COLOURS = ['ff85ad', '56d9c0', 'ffc94d', 'bda2ff', '7cbcff', 'a5d84c'];

interface PlayerAvatarProps {
  name: string;
  /** The player's index in the list of players. */
  seat: number;
  size: number;
}

/** The face comes from the name. */
export function PlayerAvatar({ name, seat, size }: PlayerAvatarProps): ReactNode {
  const avatar = avatarUrl(name, {
    backgroundColor: '392e48',
    shapeColor: COLOURS[seat] ?? '',
    eyesColor: '15101d',
    mouthColor: '15101d',
  });
  return <Avatar of={{ avatar, username: name }} size={size} />;
}
