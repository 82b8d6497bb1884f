import type { Location } from 'react-router-dom';
import type { GameEntry } from '#kit/contract/entry.ts';
import { publicLink } from '#lib/public-link.ts';
import { MAX_LINK_LENGTH } from '../replay/limits';

const RACE = 'race=';

/** What rides in a history entry, which survives a reload as an address does. */
interface Carried {
  /** A code that is too long for an address. */
  readonly replay?: string;
  /** The tick at which to take the run over. */
  readonly from?: number;
  /** The id of a saved run to continue at once. */
  readonly continues?: string;
}

/** An address inside the site, with the state of its history entry. */
export type Place = Pick<Location, 'search' | 'hash' | 'state'>;

/** Props for a Link. */
export interface Target {
  readonly to: string;
  readonly state: Carried;
}

/** The link to send, unless it would be too long. */
export function linkTo(code: string): string | undefined {
  const link = publicLink(`/replay#${code}`);
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

function target(path: string, prefix: string, code: string, from?: number): Target {
  if (linkTo(code)) return { to: `${path}#${prefix}${code}`, state: { from } };
  return { to: path, state: { replay: code, from } };
}

export function playPath({ id, status }: GameEntry, query: Record<string, string> = {}): string {
  const params = new URLSearchParams(query);
  if (params.get('mode') === 'classic') params.delete('mode');
  if (status === 'coming-soon') params.set('preview', '1');
  const search = params.toString();
  return `/games/${id}${search && `?${search}`}`;
}

export const watchTarget = (code: string): Target => target('/replay', '', code);

export function raceTarget(game: GameEntry, code: string, from?: number): Target {
  return target(playPath(game), RACE, code, from);
}

export function carried({ state }: Place): Carried {
  const { replay, from, continues } = (state ?? {}) as Record<string, unknown>;
  return {
    replay: typeof replay === 'string' ? replay : undefined,
    continues: typeof continues === 'string' ? continues : undefined,
    from: Number.isInteger(from) ? Math.max(0, Number(from)) : undefined,
  };
}

export function textToWatch(place: Place): string {
  return place.hash.slice(1) || (carried(place).replay ?? '');
}

export const variantCodeIn = (hash: string): string | undefined =>
  /^#variant(?:=|%3D)(.*)/i.exec(hash)?.[1];

export function textToRace(place: Place): string | undefined {
  const fragment = place.hash.slice(1).replace(/^race%3D/i, RACE);
  return fragment.startsWith(RACE) ? fragment.slice(RACE.length) : carried(place).replay;
}
