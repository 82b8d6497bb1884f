import { readFileSync } from 'node:fs';

const CHECKS = JSON.parse(readFileSync('tests/games/checks.json', 'utf8'));

/** A game that passed the tests must go on passing, so a later check binds only those listed for it. */
export const asksFor = (id, check) => CHECKS[check].includes(id);
