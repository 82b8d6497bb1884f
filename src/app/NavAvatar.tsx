import { CircleUser } from 'lucide-react';
import type { ReactNode } from 'react';
import type { User } from '#account/user.ts';
import { lateComponent } from '#lib/late.ts';

const SIZE = 28;

// The library that draws avatars is too large for the first download.
const Avatar = lateComponent(
  async () => (await import('#account/avatar/Avatar.tsx')).Avatar,
  <CircleUser size={SIZE} strokeWidth={1.5} />,
);

export const NavAvatar = ({ user }: { user: User }): ReactNode => <Avatar of={user} size={SIZE} />;
