import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { MedalTable } from '#runs/daily/medals.ts';
import { SCENES } from '../game-folders.ts';

export const MEDAL_TABLE = 'src/runs/medal-table.json';

/** Without colours and level ids, which decide nothing. A file that does not parse is reported elsewhere. */
function readRules(file: string): Record<string, unknown> | undefined {
  const isColour = (value: unknown): boolean => /^#[\da-f]{3,8}$/i.test(String(value));
  try {
    const text = readFileSync(file, 'utf8').trim();
    return JSON.parse(text, (key, value: unknown) =>
      key === 'id' || isColour(value) ? undefined : value,
    ) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

/** Changes with any file that a designer may edit and that the game's daily course depends on. */
export function fingerprintOf(gameId: string, usesLevels = false, scenes: string = SCENES): string {
  const read = (name: string): ReturnType<typeof readRules> =>
    readRules(path.join(scenes, gameId, name));
  const levels = usesLevels
    ? (read('levels.json') ?? read('words.json') ?? read('deck.json'))
    : undefined;
  const rules = [read('tuning.json')?.classic, levels];
  return createHash('sha256').update(JSON.stringify(rules)).digest('hex').slice(0, 12);
}

export function withoutStaleGames(table: MedalTable, scenes: string = SCENES): MedalTable {
  return Object.fromEntries(
    Object.entries(table).filter(
      ([id, { fingerprint, usesLevels }]) => fingerprint === fingerprintOf(id, usesLevels, scenes),
    ),
  );
}

/** Whether a build of the project at this root would ship the game's targets. */
export function hasMedalTargets(gameId: string, root: string): boolean {
  const table = readRules(path.join(root, MEDAL_TABLE)) ?? {};
  return gameId in withoutStaleGames(table as MedalTable, path.join(root, 'scenes'));
}

export const staleMedalsNote = (games: string): string =>
  `Home shows no medal scores for ${games} until "npm run medals" is run. The daily challenge itself works them out as it opens.`;

/** Ships a game's medal targets only while it is the game that the bots played. */
export function medalTable(): Plugin {
  return {
    name: 'gamebar:medal-table',
    enforce: 'pre',
    // The dev server would go on serving the targets from before a Save.
    hotUpdate({ file }) {
      const { moduleGraph, config } = this.environment;
      if (!file.endsWith('.json')) return;
      moduleGraph.onFileChange(normalizePath(path.join(config.root, MEDAL_TABLE)));
    },
    transform: {
      filter: { id: `**/${MEDAL_TABLE}` },
      handler(text) {
        const table = JSON.parse(text) as MedalTable;
        const current = withoutStaleGames(table);
        const stale = Object.keys(table).filter((id) => !current[id]);
        if (stale.length > 0) this.info(staleMedalsNote(stale.join(', ')));
        return { code: JSON.stringify(current), map: null };
      },
    },
  };
}
