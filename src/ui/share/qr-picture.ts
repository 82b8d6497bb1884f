import { renderSVG } from 'uqr';

/** What the largest code holds at the lowest error correction. A link has one byte to a character. */
export const MAX_QR_LENGTH = 2953;
/** Past this, fewer and larger squares help a camera more than error correction does. */
const SHORT_LINK_LENGTH = 200;
/** The clear squares that the standard asks for on every side. */
const QUIET_ZONE = 4;

export interface QrPicture {
  /** A picture keeps its colours when the browser forces others on the page. */
  readonly url: string;
  /** Along one side, with the quiet zone. */
  readonly squares: number;
}

/** Black on white. A link that is too long has none. */
export function qrPicture(link: string): QrPicture | undefined {
  if (link.length > MAX_QR_LENGTH) return undefined;
  let squares = 0;
  const svg = renderSVG(link, {
    ecc: link.length > SHORT_LINK_LENGTH ? 'L' : 'M',
    border: QUIET_ZONE,
    pixelSize: 1,
    onEncoded: ({ size }) => (squares = size),
  });
  return { url: `data:image/svg+xml;base64,${btoa(svg)}`, squares };
}
