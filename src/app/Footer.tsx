import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SAMPLE_FIGURES, SLOGANS } from '#lib/site.ts';
import logo from '../../assets/logo.svg';
import styles from './Footer.module.css';

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <div className="page-width">
        <p className={styles.motto}>
          <img src={logo} alt="" width={24} height={24} />
          {SLOGANS.footer}
        </p>
        {SAMPLE_FIGURES && (
          <p>The headline figures, category counts, ratings and play counts are sample values.</p>
        )}
        <Link to="/replay" className={styles.link}>
          Replays
        </Link>
      </div>
    </footer>
  );
}
