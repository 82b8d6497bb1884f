import type { ReactNode } from 'react';
import { formatNumber } from '#lib/format-number.ts';
import { findGame } from '#lib/games.ts';
import type { Party } from '../party-store';
import { PlayerAvatar } from '../PlayerAvatar';
import { placesIn, standingsOf } from '../standings';
import styles from './StandingsTable.module.css';

interface StandingsTableProps {
  party: Party;
  /** The rounds that get a column of scores. */
  roundIndexes: readonly number[];
}

export function StandingsTable({ party, roundIndexes }: StandingsTableProps): ReactNode {
  const columns = roundIndexes.map((index) => ({
    title: findGame(party.rounds[index]?.game)?.title ?? `Round ${index + 1}`,
    places: placesIn(party, index),
  }));
  return (
    <table className={styles.table} data-rounds={columns.length}>
      <thead>
        <tr>
          <th scope="col">Player</th>
          {columns.map(({ title }, index) => (
            <th key={index} scope="col">
              {title}
            </th>
          ))}
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {standingsOf(party).map(({ player, place, points }) => (
          <tr key={player.name}>
            <th scope="row">
              <div className={styles.player}>
                {points > 0 && <b>{place}</b>}{' '}
                <PlayerAvatar name={player.name} seat={party.players.indexOf(player)} size={24} />
                <bdi>{player.name}</bdi>
              </div>
            </th>
            {columns.map(({ title, places }, index) => {
              const own = places.find((each) => each.player === player);
              return (
                <td key={index} data-title={title}>
                  {own?.result.easy && <small>Easy </small>}
                  {own ? formatNumber(own.score) : '–'}
                  {places.length === party.players.length && <em> +{own?.points}</em>}
                </td>
              );
            })}
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
