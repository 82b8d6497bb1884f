import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { STUDIO_PATH } from '#catalogue/studio-path.ts';
import banner from '#ui/Banner.module.css';
import { ButtonLink } from '#ui/Button.tsx';
import styles from './HomePage.module.css';
import studio from './studio.svg';

export function StudioCard(): ReactNode {
  return (
    <section aria-labelledby="studio-title" className={`${banner.banner} ${styles.studio}`}>
      <img src={studio} alt="" width={200} height={125} loading="lazy" />
      <div>
        <h2 id="studio-title">Make your own</h2>
        <p>Change a game’s rules and colours, draw its levels, and send it as a link.</p>
      </div>
      <ButtonLink to={STUDIO_PATH} size="large" icon={SlidersHorizontal}>
        Open the Studio
      </ButtonLink>
    </section>
  );
}
