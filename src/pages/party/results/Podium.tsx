import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#lib/format-number.ts';
import type { Party } from '../party-store';
import { PlayerAvatar } from '../PlayerAvatar';
import { standingsOf } from '../standings';
import styles from './FinalResults.module.css';

const STEPS = [1, 2, 3];

/** Equals stand on one step, and leave the next one empty. */
export function Podium({ party }: { party: Party }): ReactNode {
  const standings = standingsOf(party);
  return (
    <ol aria-label="Podium" className={styles.podium}>
      {STEPS.map((step) => {
        const people = standings.filter(({ place }) => place === step);
        return (
          people[0] && (
            <li key={step} data-place={step}>
              <div className={styles.people}>
                {people.map(({ player }) => (
                  <div key={player.name}>
                    <PlayerAvatar
                      name={player.name}
                      seat={party.players.indexOf(player)}
                      size={people.length > 1 ? 48 : step === 1 ? 96 : 72}
                    />
                    <bdi>{player.name}</bdi>
                  </div>
                ))}
              </div>
              <div className={styles.step}>
                <b>
                  <span className="visually-hidden">Place </span>
                  {step}
                </b>{' '}
                {counted(people[0].points, 'point')}
                {step === 1 && <Trophy size={32} />}
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}
