import { strFromU8, strToU8 } from 'fflate';
import { hashText } from '#kit/run/random.ts';
import { ReplayError } from './faults';
import { MAX_TEXT_LENGTH } from './limits';

// A code is `v1.<payload in base64url>.<checksum>`. The checksum comes last, so a code that lacks it
// was cut short, and one that has it but does not match it was edited.

export const FORMAT_VERSION = 1;
const CHECKSUM_LENGTH = 8;
/** A link that passes through several apps may be percent-encoded by each. */
const DECODING_PASSES = 3;

const checksum = (text: string): string =>
  hashText(text).toString(16).padStart(CHECKSUM_LENGTH, '0');

export function seal(payload: Uint8Array, version = FORMAT_VERSION): string {
  const base64 = btoa(strFromU8(payload, true));
  const body = `v${version}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return `${body}.${checksum(body)}`;
}

function percentDecoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2}){1,12}/gi, (escapes) => {
    const bytes = escapes.split('%').slice(1);
    return strFromU8(Uint8Array.from(bytes, (hex) => parseInt(hex, 16)));
  });
}

/** Undoes what chat and mail add: escapes, line breaks, invisible marks and the ">" of a quote. */
function tidy(text: string): string {
  let plain = text;
  for (let pass = 0; pass < DECODING_PASSES; pass++) {
    plain = percentDecoded(plain.replace(/[\s\p{Cf}>\\]+/gu, ''));
  }
  return plain.replace(/[\s\p{Cf}>\\]+/gu, '');
}

/** Finds the code in a link, a fragment or a file's text, and checks that it is whole. */
export function findCode(text: string, newest = FORMAT_VERSION): string {
  if (text.length > MAX_TEXT_LENGTH) throw new ReplayError('too-large');
  const plain = tidy(text);
  const start = /(?:^|#)(?:race=)?(v(\d+)\.)/.exec(plain);
  if (!start) throw new ReplayError(/^#?v\d*$/.test(plain) ? 'cut-short' : 'not-a-replay');
  const [matched, prefix = '', version] = start;
  if (Number(version) > newest) throw new ReplayError('newer');

  const rest = plain.slice(start.index + matched.length);
  const payload = /^[\w-]*/.exec(rest)?.[0] ?? '';
  const after = rest.slice(payload.length);
  const body = prefix + payload;
  const code = `${body}.${checksum(body)}`;
  if (/^v[1-9]\.$/.test(prefix) && after.startsWith(code.slice(body.length))) return code;

  const abridged = /^(?:…|\.\.\.)/.test(after);
  const endsInChecksum = /\.[\w-]{8}/.test(after);
  // Without its second stop, a code still gives itself away by ending in the right checksum.
  const lostStop = [CHECKSUM_LENGTH, CHECKSUM_LENGTH + 1].some((tail) =>
    payload.endsWith(checksum(body.slice(0, -tail))),
  );
  throw new ReplayError((endsInChecksum && !abridged) || lostStop ? 'edited' : 'cut-short');
}

/** The payload of a code that `findCode` gave. */
export function unseal(code: string): Uint8Array {
  const [, payload = ''] = code.split('.');
  if (payload.length % 4 === 1) throw new ReplayError('malformed');
  return strToU8(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), true);
}
