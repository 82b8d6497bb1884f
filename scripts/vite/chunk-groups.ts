import path from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { PROJECT } from '../site/chunks.ts';
import { ENGINE, PLAY_PAGE } from '../site/routes.ts';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** What these share with the play page is kept apart from it, so that they need not load it. */
const LIGHT_PAGES = [
  'src/pages/home/JumpBackIn.tsx',
  'src/pages/library/LibraryPage.tsx',
  'src/pages/leaderboard/LeaderboardPage.tsx',
];

/** Icons come through one index file, so only the bundler can tell which page uses which. */
const ICONS = /\/lucide-react\//;

const idOf = (file: string): string => normalizePath(path.join(PROJECT, file));

/** Whether loading `root` loads this module at once. */
function isPartOf(root: string, id: string, graph: Graph, seen = new Set<string>()): boolean {
  if (id === idOf(root)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return (graph.getModuleInfo(id)?.importers ?? []).some((by) => isPartOf(root, by, graph, seen));
}

function isEngine(id: string, graph: Graph): boolean {
  const isForGames =
    /\/scenes\/kit\/(input|run|stage|levels\/(progress|judge|picture)|tuning\/schema|contract\/(playable|bot))/.test(
      id,
    );
  return isForGames || isPartOf(ENGINE, id, graph);
}

function groupOf(id: string, graph: Graph): string | null {
  if (!graph.getModuleInfo(idOf('src/main.tsx'))) return null;
  if (ICONS.test(id)) return null;
  // Progress reads input logs, on pages that have no game.
  if (id.endsWith('/kit/input/tick-input.ts')) return 'ui';
  if (isPartOf(PLAY_PAGE, id, graph)) {
    const isShared = LIGHT_PAGES.some((page) => isPartOf(page, id, graph));
    return isShared || id.includes('/src/ui/') ? 'ui' : 'play';
  }
  return isEngine(id, graph) ? 'engine' : null;
}

/**
 * Left alone, the bundler makes a chunk of each module that two pages share, and a cold game link
 * takes dozens of requests. HTTP/1.1 carries six at a time.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'shell', tags: ['$initial'], priority: 1 },
    { name: groupOf },
    { name: 'icons', test: ICONS, entriesAware: true, entriesAwareMergeThreshold: 6000 },
  ],
};

export const PLAYER_CHUNK_GROUPS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'player', tags: ['$initial'], priority: 1 },
    { name: (id, graph) => (isEngine(id, graph) ? 'engine' : null) },
  ],
};

/** The bundler would name an icon chunk after every page that uses it. */
export const chunkFileNames = ({ name }: { name: string }): string =>
  name.startsWith('icons~') ? 'assets/icons-[hash].js' : 'assets/[name]-[hash].js';
