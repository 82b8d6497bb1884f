import type { ReactNode } from 'react';
import cabinets from '../../../assets/cabinets.svg';
import { SignUpButton } from '#account/SignUpButton.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { SLOGANS } from '#lib/site.ts';
import styles from './ClosingCall.module.css';

export function ClosingCall(): ReactNode {
  return (
    <section aria-labelledby="closing-title" className={styles.call}>
      <div className={styles.words}>
        <h2 id="closing-title">{SLOGANS.closingTitle}</h2>
        {SLOGANS.closingText && <p>{SLOGANS.closingText}</p>}
        <div className={styles.actions}>
          <ButtonLink to="/games" variant="primary" size="large">
            Play Now
          </ButtonLink>
          <SignUpButton>Create Account</SignUpButton>
        </div>
      </div>
      <img src={cabinets} alt="" width={520} height={280} loading="lazy" />
    </section>
  );
}
