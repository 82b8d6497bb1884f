import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import type { MedalTable } from '../../src/runs/medals.ts';
import { SCENES } from '../game-folders.ts';

export const MEDAL_TABLE = 'src/runs/medal-table.json';

/** Without colours, which decide nothing. A file that does not parse is reported elsewhere. */
function readRules(file: string): Record<string, unknown> | undefined {
  const isColour = (value: unknown): boolean => /^#[\da-f]{3,8}$/i.test(String(value));
  try {
    const text = readFileSync(file, 'utf8').trim();
    return JSON.parse(text, (_, value: unknown) => (isColour(value) ? undefined : value)) as Record<
      string,
      unknown
    >;
  } catch {
    return undefined;
  }
}

/** Changes with any file that a designer may edit and that the game's daily course depends on. */
export function fingerprintOf(gameId: string, scenes: string = SCENES): string {
  const read = (name: string): ReturnType<typeof readRules> =>
    readRules(path.join(scenes, gameId, name));
  const rules = [read('tuning.json')?.classic, read('levels.json'), read('words.json')];
  return createHash('sha256').update(JSON.stringify(rules)).digest('hex').slice(0, 12);
}

export function withoutStaleGames(table: MedalTable, scenes: string = SCENES): MedalTable {
  return Object.fromEntries(
    Object.entries(table).filter(
      ([id, { fingerprint }]) => fingerprint === fingerprintOf(id, scenes),
    ),
  );
}

/** Ships a game's medal targets only while it is the game that the bots played. */
export function medalTable(): Plugin {
  return {
    name: 'gamebar:medal-table',
    enforce: 'pre',
    transform: {
      filter: { id: `**/${MEDAL_TABLE}` },
      handler(text) {
        const table = JSON.parse(text) as MedalTable;
        const current = withoutStaleGames(table);
        const stale = Object.keys(table).filter((id) => !current[id]);
        if (stale.length > 0) {
          this.info(
            `Home shows no medal scores for ${stale.join(', ')} until "npm run medals" is run.`,
          );
        }
        return { code: JSON.stringify(current), map: null };
      },
    },
  };
}
