import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { InputState } from '#kit/input/tick-input.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { seal } from '#runs/replay/envelope.ts';
import { attempt } from '#runs/replay/faults.ts';
import { packSections } from '#runs/replay/sections.ts';

export const fixture = (name) => readFileSync(`tests/fixtures/replay-format/${name}`, 'utf8');

/** Why the decoder refuses a text, or undefined if it does not. It fails on any other error. */
export const faultOf = (text) => attempt(() => decodeReplay(text)).fault;

export const HEADER = {
  game: 'snake',
  rules: 1,
  mode: 'classic',
  seed: 's',
  ticks: 1000,
  score: 0,
  options: {},
  inputs: ['up', 'x'],
  tuning: {},
};

/** A code with a good checksum around any contents. */
export function forge(header = {}, tickDeltas = [], events = []) {
  const json = strToU8(JSON.stringify({ ...HEADER, ...header }));
  return seal(packSections([json, Uint8Array.from(tickDeltas), Uint8Array.from(events)]));
}

/** All that a scene can see of a log: at each tick with a change, the presses and what is held. */
export function asSeen(input) {
  const state = new InputState();
  const seen = new Map();
  for (const [tick, ...change] of input) {
    if (!seen.has(tick)) state.startTick();
    state.apply(change);
    seen.set(tick, [[...state.presses], Object.fromEntries(state.active)]);
  }
  return [...seen];
}
