import { Gamepad2, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Panel } from '#ui/Panel.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import { rememberRun, visitRuns } from '#account/visit.ts';
import { useHydrated } from '#lib/use-hydrated.ts';
import { AuthForm } from './AuthForm';
import styles from './AuthPage.module.css';
import { late, warnUnloaded } from '#lib/late.ts';
import { RestoreBackup } from './RestoreBackup';
import { SIGN_UP_LINK, type KeepOffer } from '#account/sign-up-link.ts';
import { SAMPLE_FIGURES, SITE_NAME } from '#lib/site.ts';
import { counted } from '#lib/format-number.ts';
import { GAMES } from '#lib/games.ts';
import type { AuthMode } from './validation';

const keeping = late(() => import('./keep-visit'));

const WORDS = {
  'sign-in': {
    title: 'Sign In',
    heading: 'Welcome Back!',
    lead: 'Sign in to continue your gaming journey',
    toggle: "Don't have an account? Sign up",
  },
  'sign-up': {
    title: 'Sign Up',
    heading: `Join ${SITE_NAME}`,
    lead: 'Create an account to start playing and track your progress',
    toggle: 'Already have an account? Sign in',
  },
};

interface AuthPanelProps {
  firstMode: AuthMode;
  keepBox: ReactNode;
  onEntered: (email: string) => void;
}

function AuthPanel({ firstMode, keepBox, onEntered }: AuthPanelProps): ReactNode {
  const { loading } = useAuth();
  const [mode, setMode] = useState(firstMode);
  const words = WORDS[mode];
  usePageTitle(words.title);
  return (
    <Panel className={styles.card}>
      <h1>{words.heading}</h1>
      <p className={styles.lead}>{words.lead}</p>
      <AuthForm key={mode} mode={mode} onEntered={onEntered}>
        {keepBox}
      </AuthForm>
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
      <RestoreBackup onEntered={onEntered} />
    </Panel>
  );
}

export function AuthPage(): ReactNode {
  const { user, loading } = useAuth();
  const { key, state } = useLocation();
  const { mode = state, kept } = (state ?? {}) as Partial<KeepOffer>;
  const [scores] = useState(() => {
    rememberRun(kept);
    return visitRuns().length;
  });
  const [keeps, setKeeps] = useState(Boolean(kept));
  const keepBox = useHydrated() && scores > 0 && (
    <label className={styles.keep}>
      <input type="checkbox" checked={keeps} disabled={loading} onChange={() => setKeeps(!keeps)} />
      {scores === 1 ? 'Keep my score from this visit' : `Keep my ${scores} scores from this visit`}
    </label>
  );
  function keepScores(email: string): void {
    if (keeps) keeping.load().then(({ keepVisit }) => keepVisit(email), warnUnloaded);
  }

  if (user) return !loading && <Navigate to="/" replace />;

  return (
    <div className={`needs-no-user ${styles.page}`}>
      <AuthPanel
        key={key}
        firstMode={mode === SIGN_UP_LINK.state ? 'sign-up' : 'sign-in'}
        keepBox={keepBox}
        onEntered={keepScores}
      />
      <ul className={styles.tiles}>
        <li>
          <Gamepad2 /> {SAMPLE_FIGURES ? '100+ Games' : counted(GAMES.length, 'Game')}
        </li>
        <li>
          <Trophy /> Leaderboards
        </li>
      </ul>
    </div>
  );
}
