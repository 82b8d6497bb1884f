import { createHash } from 'node:crypto';
import http, { type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { chooseEncoding, createCompressor } from './compression';
import { findReply, plainReply, type Reply } from './find-reply';
import { cacheControl, contentType, securityHeaders } from './headers';

/** Once its # is escaped, a whole variant travels in the request. Chromium's addresses end here. */
const LONGEST_REQUEST = 2 * 1024 * 1024;

/**
 * A server for a built site, not yet listening. It reads the folder at each request, so a new
 * build needs no restart.
 */
export function createServer(folder: string): Server {
  const compress = createCompressor();

  async function replyTo({ method, url = '/' }: IncomingMessage): Promise<Reply> {
    if (method !== 'GET' && method !== 'HEAD') return plainReply(405, 'Only GET and HEAD work.');
    return findReply(folder, url.replace(/^\/|\?.*/g, '')).catch((error: Error) => {
      console.error(`gamebar: ${error.message}`);
      return plainReply(500, 'The file could not be read.');
    });
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { status, file, body } = await replyTo(request);
    const hash = createHash('sha1').update(body).digest('base64url');
    const headers = {
      ...securityHeaders(file),
      'Cache-Control': cacheControl(file),
      ETag: `W/"${hash}"`,
      Vary: 'Accept-Encoding',
    };
    if (status === 200 && request.headers['if-none-match']?.includes(hash)) {
      response.writeHead(304, headers).end();
      return;
    }
    const type = contentType(file);
    const encoding = chooseEncoding(type, request.headers['accept-encoding']);
    const sent = encoding ? await compress(body, hash, encoding) : body;
    response.writeHead(status, {
      ...headers,
      'Content-Type': type,
      'Content-Length': sent.length,
      ...(encoding && { 'Content-Encoding': encoding }),
      ...(status === 405 && { Allow: 'GET, HEAD' }),
    });
    response.end(sent);
  }

  return http.createServer({ maxHeaderSize: LONGEST_REQUEST }, (request, response) => {
    respond(request, response).catch((error: Error) => response.destroy(error));
  });
}
