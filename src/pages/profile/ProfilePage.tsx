import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import { useProgress } from '#account/use-progress.ts';
import type { User } from '#account/user.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { ProfileHeader } from './ProfileHeader';
import styles from './ProfilePage.module.css';
import { ProfileTabs } from './ProfileTabs';
import { ProfileTiles } from './ProfileTiles';

function Profile({ user }: { user: User }): ReactNode {
  const progress = useProgress(user);
  return (
    <div className={`page-width ${styles.page}`}>
      <ProfileHeader user={user} progress={progress} />
      <ProfileTiles user={user} progress={progress} />
      <ProfileTabs user={user} progress={progress} />
    </div>
  );
}

export function ProfilePage(): ReactNode {
  const { user, loading } = useAuth();
  usePageTitle('Profile');
  // The key closes any open dialog if another tab changes who is signed in.
  if (user) return <Profile key={user.email} user={user} />;
  if (loading) return null;
  return (
    <EmptyState
      heading="h1"
      icon={Lock}
      title="Login Required"
      text="Please sign in to view your profile"
    >
      <ButtonLink to="/auth" variant="primary" size="large">
        Sign In
      </ButtonLink>
    </EmptyState>
  );
}
