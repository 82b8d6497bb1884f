export const PLAYER_PIECE = 'player';
export const gamePiece = (gameId: string): string => `game-${gameId}`;

/** The offline copy takes each of these files only when it is used. */
export const PIECE_PREFIX = 'assets/export-';

/** From the site's root. */
export const pieceFile = (name: string, hash?: string): string =>
  `${PIECE_PREFIX}${name}${hash ? `-${hash}` : ''}.json`;
