import { atom, useAtom, useAtomValue, useSetAtom, type PrimitiveAtom } from 'jotai';
import { createContext, use, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useHydrated } from '#lib/use-hydrated.ts';
import { late, warnUnloaded } from '#lib/late.ts';
import type * as SignIn from './storage/sign-in';
import type { User, UserChanges } from './user';
import { signOut, userStore } from './user-store';

const SIMULATED_WAIT_MS = 1000;

export interface Auth {
  readonly user: User | null;
  /** True until the stored user is read, and while signing in or up. */
  readonly loading: boolean;
  /** Any password passes and none is kept: there is no server to check it. */
  readonly login: (email: string, password: string) => Promise<boolean>;
  readonly register: (username: string, email: string, password: string) => Promise<boolean>;
  readonly logout: () => void;
  readonly updateUser: (changes: UserChanges) => Promise<void>;
}

const LoadingContext = createContext<PrimitiveAtom<boolean> | undefined>(undefined);

// The progress store is kept out of the first download.
const loadSignIn = late(() => import('./storage/sign-in')).load;

export function AuthProvider({ children }: { children: ReactNode }): ReactNode {
  // Markup is hydrated only when nothing is stored, so there is then no user to wait for.
  const hydrated = useHydrated();
  const [loadingAtom] = useState(() => atom(hydrated));
  const setLoading = useSetAtom(loadingAtom);
  useLayoutEffect(() => {
    userStore.read();
    setLoading(false);
  }, [setLoading]);
  return <LoadingContext value={loadingAtom}>{children}</LoadingContext>;
}

function actions(setLoading: (loading: boolean) => void): Omit<Auth, 'user' | 'loading'> {
  async function simulate(call: (accounts: typeof SignIn) => void): Promise<boolean> {
    setLoading(true);
    try {
      const wait = new Promise((resolve) => setTimeout(resolve, SIMULATED_WAIT_MS));
      const [accounts] = await Promise.all([loadSignIn(), wait]);
      call(accounts);
      return true;
    } catch {
      return false;
    } finally {
      setLoading(false);
    }
  }
  return {
    login: (email) => simulate((accounts) => accounts.signIn(email)),
    register: (username, email) => simulate((accounts) => accounts.signUp(username, email)),
    logout() {
      const user = userStore.read();
      signOut();
      // A user record that came without a progress store gets one, to be there at the next sign-in.
      if (user) loadSignIn().then((accounts) => accounts.keepAccount(user), warnUnloaded);
    },
    updateUser: async (changes) => (await loadSignIn()).updateUser(changes),
  };
}

export function useAuth(): Auth {
  const loadingAtom = use(LoadingContext);
  if (!loadingAtom) throw new Error('useAuth must be used within an AuthProvider');
  const [loading, setLoading] = useAtom(loadingAtom);
  const user = useAtomValue(userStore.atom);
  return { user, loading, ...useMemo(() => actions(setLoading), [setLoading]) };
}
