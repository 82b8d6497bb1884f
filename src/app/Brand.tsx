import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { IS_REWORDED, SITE_NAME, WORDMARK } from '#lib/site.ts';
import { classNames } from '#ui/class-names.ts';
import logo from '../../assets/logo.svg';
import styles from './Brand.module.css';

export function Brand(): ReactNode {
  return (
    <Link
      to="/"
      aria-label={SITE_NAME}
      className={classNames(styles.brand, IS_REWORDED && styles.anyName)}
    >
      <img src={logo} alt="" width={34} height={34} />
      <span>
        {WORDMARK[0]}
        <b>{WORDMARK[1]}</b>
      </span>
    </Link>
  );
}
