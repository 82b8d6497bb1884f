import { readFileSync } from 'node:fs';
import schema from '../../../scenes/flappy-bird/tuning';
import { readTuningFile } from '#kit/tuning/file.ts';
import { ownTuningFile } from '../../harness/own-values';

export const fixture = (name) => readFileSync(`tests/fixtures/tune/${name}`, 'utf8');

/** Flappy Bird's Classic mode, on the tests' own copy of its values. */
export const flappyText = `${JSON.stringify(ownTuningFile('flappy-bird'), null, 2)}\n`;
export const subject = { gameId: 'flappy-bird', mode: 'classic', schema };
export const defaults = readTuningFile('flappy-bird', schema, JSON.parse(flappyText), 'classic');
