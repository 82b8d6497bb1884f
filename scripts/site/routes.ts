import type { GameEntry } from '#kit/contract/entry.ts';

export const EARLY_SCRIPT = 'src/app/early/main.ts';
export const ENGINE = 'scenes/kit/host/runtime.ts';
export const PLAY_PAGE = 'src/pages/play/PlayPage.tsx';
export const STUDIO_PAGE = 'src/pages/studio/StudioPage.tsx';

/** A page of the built site. */
export interface SitePage {
  /** Its address inside the site, with no slash at either end. */
  readonly route: string;
  /** Home keeps the title and the description that index.html has. */
  readonly title?: string;
  readonly description?: string;
  /** The game whose picture a link to the page shows. */
  readonly game?: GameEntry;
  /** The lazy modules that the page is sure to ask for. They are fetched beside the shell. */
  readonly preload?: readonly string[];
  /** Its HTML holds the page itself, and not an empty root. */
  readonly prerendered?: boolean;
  /** A query, such as `mode=deluxe`, whose page its HTML holds too. */
  readonly query?: string;
  /** Of no use in a search engine. */
  readonly unlisted?: boolean;
}

export const NOT_FOUND: SitePage = { route: '', title: 'Page not found', unlisted: true };

const PORTAL: readonly SitePage[] = [
  {
    route: 'games',
    title: 'Game Library',
    preload: ['src/pages/library/LibraryPage.tsx'],
    prerendered: true,
  },
  {
    route: 'leaderboard',
    title: 'Leaderboards',
    description: 'See how you rank against other players.',
    preload: ['src/pages/leaderboard/LeaderboardPage.tsx'],
    prerendered: true,
  },
  {
    route: 'auth',
    title: 'Sign In',
    preload: ['src/pages/auth/AuthPage.tsx'],
    prerendered: true,
    unlisted: true,
  },
  {
    route: 'profile',
    title: 'Profile',
    preload: ['src/pages/profile/ProfilePage.tsx'],
    unlisted: true,
  },
  {
    route: 'party',
    title: 'Party',
    description: 'Two to six people pass one device round, over three or five games.',
    preload: ['src/pages/party/PartyPage.tsx'],
  },
  {
    route: 'replay',
    title: 'Watch this run',
    description: 'Someone has shared a run with you. Watch it, then try to beat it.',
    preload: ['src/pages/replay/ReplayPage.tsx', ENGINE],
    unlisted: true,
  },
];

function pagesOf(game: GameEntry): SitePage[] {
  const { id, title, description, status } = game;
  const playable = [ENGINE, `scenes/${id}/playable.ts`];
  return [
    {
      route: `games/${id}`,
      title,
      description,
      game,
      preload: status === 'released' ? [PLAY_PAGE, ...playable] : [PLAY_PAGE],
      prerendered: true,
      query: status === 'released' && game.modes.deluxe ? 'mode=deluxe' : undefined,
    },
    {
      route: `tune/${id}`,
      title: `Tune ${title}`,
      description: `Change the rules of ${title} and play the result at once.`,
      game,
      preload: [STUDIO_PAGE, ...playable],
      unlisted: true,
    },
  ];
}

/** One page for Home, and for each route in src/app/pages.ts. */
export function sitePages(games: readonly GameEntry[]): SitePage[] {
  return [{ route: '', prerendered: true }, ...PORTAL, ...games.flatMap(pagesOf)];
}
