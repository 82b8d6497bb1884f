import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '#ui/Button.tsx';
import styles from '#ui/Banner.module.css';
import podium from './podium.svg';

export function PartyCard(): ReactNode {
  return (
    <section aria-labelledby="party-title" className={styles.banner}>
      <img src={podium} alt="" width={200} height={125} loading="lazy" />
      <div>
        <h2 id="party-title">Party</h2>
        <p>
          Two to six people, one device. Take turns at three or five games, and see who tops the
          podium.
        </p>
      </div>
      <ButtonLink to="/party" size="large" icon={Users}>
        Play a Party
      </ButtonLink>
    </section>
  );
}
