import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { parseJsonText } from '#lib/json-text.ts';
import { gameIds } from '../game-folders.ts';
import { checkSite } from './check.ts';
import { DEFAULT_SITE, type Site } from './site.ts';

const USUAL_FILE = path.resolve(import.meta.dirname, '../../site.json');
const NO_FILE = 'none';

/** The file in force: the one that `SITE_FILE` names, if any, else site.json. */
export function siteFilePath(): string | undefined {
  const named = process.env.SITE_FILE;
  return named === NO_FILE ? undefined : path.resolve(named || USUAL_FILE);
}

/** Tests and measurements are of the specified site, whatever the publisher's file says. */
export function ignoreSiteFile(): void {
  process.env.SITE_FILE = NO_FILE;
}

/** Names the file on each line. It has no stack, which would only bury the message. */
export function siteFault(problem: string): Error {
  const message = problem.replace(/^/gm, () => `${path.basename(siteFilePath() ?? USUAL_FILE)}: `);
  return Object.assign(new Error(message), { stack: message });
}

/** Windows PowerShell saves text as UTF-16. */
export function decodeText(bytes: Buffer): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  }
}

/** Takes comments and closing commas. A fault keeps its line number. */
export function parseSiteText(text: string): unknown {
  const json = stripJsonComments(text, { trailingCommas: true });
  return json.trim() ? parseJsonText(json) : {};
}

export function readSite(): Site {
  const file = siteFilePath();
  if (!file || (file === USUAL_FILE && !existsSync(file))) return DEFAULT_SITE;
  try {
    return checkSite(parseSiteText(decodeText(readFileSync(file))), gameIds());
  } catch (error) {
    throw siteFault((error as Error).message);
  }
}
