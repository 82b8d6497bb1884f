import { readFileSync } from 'node:fs';
import schema from '../../../scenes/flappy-bird/tuning';
import { readTuningFile } from '../../../scenes/kit/tuning/file';

export const fixture = (name) => readFileSync(`tests/fixtures/tune/${name}`, 'utf8');

/** Flappy Bird's Classic mode, on the tests' own copy of its values. */
export const flappyText = readFileSync('tests/games/flappy-bird/values.json', 'utf8');
export const subject = { gameId: 'flappy-bird', mode: 'classic', schema };
export const defaults = readTuningFile('flappy-bird', schema, JSON.parse(flappyText), 'classic');
