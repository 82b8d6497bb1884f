import { useAtom } from 'jotai';
import { Mail, SlidersHorizontal, User, UserCog } from 'lucide-react';
import type { ReactNode } from 'react';
import { Field } from '#ui/Field.tsx';
import { effectsSwitchAtom, musicSwitchAtom } from '#device/silence.ts';
import { SettingsButton } from '#settings/SettingsButton.tsx';
import { Panel } from '#ui/Panel.tsx';
import { Switch } from '#ui/Switch.tsx';
import type { ProfileProps } from '../profile-props';
import { DataPanel } from './DataPanel';
import styles from './SettingsTab.module.css';

export function SettingsTab({ user, progress }: ProfileProps): ReactNode {
  const [effects, setEffects] = useAtom(effectsSwitchAtom);
  const [music, setMusic] = useAtom(musicSwitchAtom);
  return (
    <div className={styles.settings}>
      <Panel title="Account" icon={UserCog}>
        <div className={styles.stack}>
          <Field label="Username" icon={User} value={user.username} disabled readOnly />
          <Field label="Email" icon={Mail} value={user.email} disabled readOnly />
        </div>
      </Panel>
      <Panel title="Preferences" icon={SlidersHorizontal}>
        <div className={styles.stack}>
          <Switch label="Sound Effects" checked={effects} onChange={setEffects} />
          <Switch label="Background Music" checked={music} onChange={setMusic} />
          <SettingsButton />
          <p className={styles.note}>These apply to every account on this device.</p>
        </div>
      </Panel>
      <DataPanel user={user} progress={progress} />
    </div>
  );
}
