import { Award, Gamepad2, LayoutGrid, Settings } from 'lucide-react';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AchievementsTab } from './AchievementsTab';
import { GamesTab } from './GamesTab';
import { OverviewTab } from './OverviewTab';
import type { ProfileProps } from './profile-props';
import styles from './ProfilePage.module.css';
import { SettingsTab } from './settings/SettingsTab';

const TABS = [
  { id: 'overview', label: 'Overview', icon: LayoutGrid, Content: OverviewTab },
  { id: 'games', label: 'Games', icon: Gamepad2, Content: GamesTab },
  { id: 'achievements', label: 'Achievements', icon: Award, Content: AchievementsTab },
  { id: 'settings', label: 'Settings', icon: Settings, Content: SettingsTab },
] as const;

/** The open tab is the `tab` URL parameter. */
export function ProfileTabs(props: ProfileProps): ReactNode {
  const [params, setParams] = useSearchParams();
  const prefix = useId();
  const current = TABS.find(({ id }) => id === params.get('tab')) ?? TABS[0];

  function moveByKey(event: KeyboardEvent, from: number): void {
    const targets = { ArrowLeft: from - 1, ArrowRight: (from + 1) % TABS.length, Home: 0, End: -1 };
    if (!(event.key in targets) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const target = TABS.at(targets[event.key as keyof typeof targets]);
    const button = document.getElementById(prefix + target?.id);
    button?.focus();
    button?.click();
  }

  return (
    <div>
      <div role="tablist" aria-label="Profile" className={styles.tabs}>
        {TABS.map(({ id, label, icon: Icon }, index) => (
          <button
            key={id}
            id={prefix + id}
            type="button"
            role="tab"
            aria-selected={id === current.id}
            aria-controls={`${prefix}panel`}
            tabIndex={id === current.id ? 0 : -1}
            onClick={() => setParams(index === 0 ? {} : { tab: id }, { replace: true })}
            onKeyDown={(event) => moveByKey(event, index)}
          >
            <Icon size={18} />
            {label}
          </button>
        ))}
      </div>
      <div id={`${prefix}panel`} role="tabpanel" aria-labelledby={prefix + current.id}>
        <current.Content {...props} />
      </div>
    </div>
  );
}
