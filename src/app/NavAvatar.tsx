import { CircleUser } from 'lucide-react';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import type { User } from '#account/user.ts';

const SIZE = 28;

const Placeholder = (): ReactNode => <CircleUser size={SIZE} strokeWidth={1.5} />;

// The library that draws avatars is too large for the first download.
const Avatar = lazy<ComponentType<{ of: User; size: number }>>(() =>
  import('#account/avatar/Avatar.tsx').then(
    (module) => ({ default: module.Avatar }),
    () => ({ default: Placeholder }),
  ),
);

export function NavAvatar({ user }: { user: User }): ReactNode {
  return (
    <Suspense fallback={<Placeholder />}>
      <Avatar of={user} size={SIZE} />
    </Suspense>
  );
}
