import { gameIds } from '../../../scripts/game-folders';

/** `GAME=snake,pong` narrows the journeys that cover every game. */
export const GAME_IDS = gameIds().filter((id) => process.env.GAME?.split(',').includes(id) ?? true);
