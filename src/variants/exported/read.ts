// An exported game is only ever searched as text: nothing in it is parsed as HTML, run or fetched.
import { showValue } from '#kit/tuning/check.ts';
import { isSection } from '#kit/tuning/file.ts';
import { findGame } from '#lib/games.ts';
import { isTooDeep } from '#lib/json-depth.ts';
import { readText } from '#lib/read-text.ts';
import { SITE_NAME } from '#lib/site.ts';
import { namingFile } from '../file';
import { completeVariant, withLegacy } from '../fit';
import { readVariant } from '../format';
import { CONTENTS_ID, EXPORT_FORMAT, EXPORT_VERSION, type ExportContents } from './contents';

/** Several times the player, the largest variant and the characters that it can borrow. */
const LARGEST_FILE_MB = 20;
const OPENING_TAG = new RegExp(
  `<script\\s[^<>]{0,80}\\bid=["']?${CONTENTS_ID}\\b[^<>]{0,80}>`,
  'i',
);
const DAMAGED = 'it is cut short or was edited, and can no longer be read.';

export async function isHtmlFile(file: File): Promise<boolean> {
  return /\.html?$/i.test(file.name) || /^\s*</.test(await readText(file.slice(0, 200)));
}

function contentsIn(html: string): unknown {
  const tag = OPENING_TAG.exec(html);
  if (!tag) throw new Error('it is a web page, but not one that Export game made.');
  const start = tag.index + tag[0].length;
  try {
    return JSON.parse(html.slice(start, html.indexOf('<', start)));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

export type ExportedGame = Pick<ExportContents, 'variant' | 'seed'>;

function gameIn(html: string): ExportedGame {
  const contents = contentsIn(html);
  if (!isSection(contents) || contents.format !== EXPORT_FORMAT || isTooDeep(contents)) {
    throw new Error(DAMAGED);
  }
  if (contents.version === EXPORT_VERSION) {
    const seed = typeof contents.seed === 'string' ? contents.seed : undefined;
    return { variant: readVariant(contents.variant), seed };
  }
  const isNewer = Number(contents.version) > EXPORT_VERSION;
  throw new Error(
    isNewer ? `it was made by a newer ${SITE_NAME}. Reload the page and try again.` : DAMAGED,
  );
}

/** The variant and seed in an exported game, checked. Throws a message that names the file and the fault. */
export function readExportedGame(file: File): Promise<ExportedGame> {
  return namingFile(file, async () => {
    if (file.size > LARGEST_FILE_MB * 1e6) {
      throw new Error(`it is over ${LARGEST_FILE_MB} MB, the most that an exported game can be.`);
    }
    const { variant, seed } = gameIn(await readText(file));
    const game = findGame(variant.game);
    if (!game)
      throw new Error(`game is ${showValue(variant.game)}, but there is no such game here.`);
    const { default: data } = await game.load();
    return { variant: completeVariant(game, data, withLegacy(data, variant)), seed };
  });
}
