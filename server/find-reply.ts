import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { EMBED_FOLDER, routeOf, unescapeAddress, wayUp, withRoot } from '#lib/root-markup.ts';
import { isAsset } from './headers';

export interface Reply {
  status: number;
  /** Its name in the site, which decides its type and how long it is cached. */
  file: string;
  body: Buffer;
}

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG']);

export function plainReply(status: number, text: string): Reply {
  return { status, file: 'message.txt', body: Buffer.from(`${text}\n`) };
}

function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** What the site in `folder` has for a URL's path, given without its first slash. */
export async function findReply(folder: string, asked: string): Promise<Reply> {
  async function read(file: string, status = 200): Promise<Reply | undefined> {
    const body = await readFile(path.join(folder, file)).catch((error: NodeJS.ErrnoException) => {
      if (!ABSENT.has(error.code ?? '')) throw error;
    });
    if (!body) return undefined;
    if (!file.endsWith('.html')) return { status, file, body };
    // A relative root stays true behind a proxy that adds a sub-path.
    return { status, file, body: Buffer.from(withRoot(body.toString(), wayUp(asked))) };
  }

  // What follows an escaped # is a code that a mail app has moved into the path.
  const name = decode(unescapeAddress(asked).replace(/#.*/s, ''));
  if (name === undefined) return plainReply(400, 'The address has a broken % escape.');
  const notFound = plainReply(404, 'Not found.');
  // Nothing hidden, and nothing outside the folder.
  if (/(^|\/)\.|[\\\0]/.test(name)) return notFound;

  const reply = (await read(name)) ?? (await read(path.posix.join(routeOf(name), 'index.html')));
  if (reply) return reply;
  const isFile = path.extname(routeOf(name)) !== '';
  // HTML in place of a script would be reported as a syntax error, and might be cached as it.
  if (isAsset(name) || isFile) return notFound;
  const page = name.startsWith(EMBED_FOLDER) ? `${EMBED_FOLDER}index.html` : '404.html';
  return (await read(page, 404)) ?? notFound;
}
