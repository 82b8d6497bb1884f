/** The hash in each piece's file name. A build fills this in, and the dev server needs none. */
export const PIECE_HASHES: Readonly<Record<string, string>> = {};
