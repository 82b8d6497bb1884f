import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink, IconButton } from '#ui/Button.tsx';
import { useAuth } from '#account/AuthProvider.tsx';
import { Coins } from '#account/Coins.tsx';
import styles from './NavAccount.module.css';
import { NavAvatar } from './NavAvatar';

export function NavAccount(): ReactNode {
  const { user, logout } = useAuth();
  if (!user)
    return (
      <ButtonLink to="/auth" className="needs-no-user">
        Sign In
      </ButtonLink>
    );
  return (
    <div className={styles.account}>
      <Coins amount={user.coins} />
      <ButtonLink to="/profile" variant="quiet" className={styles.profile}>
        <NavAvatar user={user} />
        <bdi>{user.username}</bdi>
      </ButtonLink>
      <IconButton icon={LogOut} label="Logout" onClick={logout} />
    </div>
  );
}
