import { lookup } from 'mrmime';
import { EMBED_FOLDER } from '#lib/root-markup.ts';

/** docs/hosting.md gives publishers the same policies, and a test keeps them equal. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
].join('; ');

/** By the file that is sent, and not by the address that led to it. */
export function securityHeaders(file: string): Record<string, string> {
  const own: Record<string, string> = file.startsWith(EMBED_FOLDER)
    ? // A sandboxed frame has no origin, so it asks for the player's scripts as a stranger would.
      { 'Content-Security-Policy': POLICY, 'Access-Control-Allow-Origin': '*' }
    : { 'Content-Security-Policy': `${POLICY}; frame-ancestors 'self'` };
  return { ...own, 'X-Content-Type-Options': 'nosniff' };
}

export const isAsset = (file: string): boolean => /^(embed\/)?assets\//.test(file);

export function contentType(file: string): string {
  const type = lookup(file) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

/** An asset has its hash in its name. Any other may change with the next release. */
export function cacheControl(file: string): string {
  return isAsset(file) ? 'public, max-age=31536000, immutable' : 'no-cache';
}
