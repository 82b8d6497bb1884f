import { Gamepad2, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Panel } from '#ui/Panel.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import type { AuthState } from '#account/kept-run.ts';
import { AuthForm } from './AuthForm';
import styles from './AuthPage.module.css';
import { KeepRun } from './KeepRun';
import { RestoreBackup } from './RestoreBackup';
import { SIGN_UP_LINK } from '#account/sign-up-link.ts';
import type { AuthMode } from './validation';

const WORDS = {
  'sign-in': {
    title: 'Sign In',
    heading: 'Welcome Back!',
    lead: 'Sign in to continue your gaming journey',
    toggle: "Don't have an account? Sign up",
  },
  'sign-up': {
    title: 'Sign Up',
    heading: 'Join GameBAR',
    lead: 'Create an account to start playing and track your progress',
    toggle: 'Already have an account? Sign in',
  },
};

function AuthPanel({ firstMode }: { firstMode: AuthMode }): ReactNode {
  const { loading } = useAuth();
  const [mode, setMode] = useState(firstMode);
  const words = WORDS[mode];
  usePageTitle(words.title);
  return (
    <Panel className={styles.card}>
      <h1>{words.heading}</h1>
      <p className={styles.lead}>{words.lead}</p>
      <AuthForm key={mode} mode={mode} />
      <button
        type="button"
        className={styles.toggle}
        disabled={loading}
        onClick={() => setMode(mode === 'sign-in' ? 'sign-up' : 'sign-in')}
      >
        {words.toggle}
      </button>
      <p className={styles.small}>
        Accounts live on this device. Any valid password is accepted, and none is stored.
      </p>
      <RestoreBackup />
    </Panel>
  );
}

export function AuthPage(): ReactNode {
  const { user, loading } = useAuth();
  const { key, state } = useLocation();
  const { mode = state, kept } = (state ?? {}) as Partial<AuthState>;
  // A sign-in that happens in another tab must not take the run.
  const [isUsed, setUsed] = useState(false);
  if (user && loading) return null;
  if (user) return kept && isUsed ? <KeepRun state={state} /> : <Navigate to="/" replace />;
  return (
    <div
      className={`needs-no-user ${styles.page}`}
      onClick={() => setUsed(true)}
      onSubmit={() => setUsed(true)}
    >
      <AuthPanel key={key} firstMode={mode === SIGN_UP_LINK.state ? 'sign-up' : 'sign-in'} />
      <ul className={styles.tiles}>
        <li>
          <Gamepad2 /> 100+ Games
        </li>
        <li>
          <Trophy /> Leaderboards
        </li>
      </ul>
    </div>
  );
}
