import { findGame, GAMES } from '#lib/games.ts';

/** Where a newcomer enters the studio: Deluxe Snake has rules, colours and levels to change. */
export const STUDIO_PATH = findGame('snake') ? '/tune/snake?mode=deluxe' : `/tune/${GAMES[0]?.id}`;
