import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SITE_NAME } from '#lib/site.ts';
import logo from '../../assets/logo.svg';
import styles from './Brand.module.css';

export function Brand(): ReactNode {
  return (
    <Link to="/" aria-label={SITE_NAME} className={styles.brand}>
      <img src={logo} alt="" width={34} height={34} />
      <span>
        Game<b>BAR</b>
      </span>
    </Link>
  );
}
