// What a page loads, lazily, to run games. Importing it brings in Phaser.
export { SKILLS } from '../contract/bot';
export { choosableLevels, opensOnLevels } from '../levels/choosable';
export { checkTuning } from '../tuning/check';
export { getEngine } from './engine';
export { LiveRun } from './live-run';
export { mountGame } from './mount';
export { botPilot, logPilot } from '../run/pilots';
export { setupFor, Simulation } from '../run/simulation';
