import { SITE_NAME, SLOGANS, TAGLINE } from '#lib/site.ts';

const DEFAULT_SLOGANS = {
  tagline: TAGLINE,
  description:
    'Free arcade, puzzle and memory games that play in your browser, by keyboard or touch.',
  ...SLOGANS,
};

export type Slogans = Readonly<typeof DEFAULT_SLOGANS>;

/** What site.json says, checked and with every key. */
export interface Site {
  readonly name: string;
  /** From the folder of site.json. */
  readonly logo: string;
  readonly accent: string;
  readonly slogans: Slogans;
  readonly games: 'all' | readonly string[];
  /** By game id. */
  readonly titles: Readonly<Record<string, string>>;
  /** The previews to release. */
  readonly released: readonly string[];
  readonly sampleFigures: boolean;
  readonly samplePlayers: boolean;
}

export const DEFAULT_SITE: Site = {
  name: SITE_NAME,
  logo: 'assets/logo.svg',
  accent: '#ff6b3d',
  slogans: DEFAULT_SLOGANS,
  games: 'all',
  titles: {},
  released: [],
  sampleFigures: true,
  samplePlayers: true,
};

export const hasGame = ({ games }: Site, id: string): boolean =>
  games === 'all' || games.includes(id);

/** The accent colour goes to the last word, or to the last capitals of a name such as GameBAR. */
export function wordmarkOf(name: string): [string, string] {
  const start = /(?<=\s)\S+$|(?<=\p{Ll})\p{Lu}+\p{Ll}*$/u.exec(name);
  return [name.slice(0, start?.index), start?.[0] ?? ''];
}
