// The chunk that the play page loads once the game is on screen, or at once for a race.
export { continueRun } from '../resume/continue-run';
export { keepSaving } from '../resume/keep-saving';
export { codeOf } from '../../../runs/code-of';
export { loadRace } from './load-race';
export { RaceVerdict } from './RaceVerdict';
export { ReplayButtons } from './ReplayButtons';
