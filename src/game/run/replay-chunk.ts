// The chunk that the play page loads once the game is on screen, or at once for a race.
export { codeOfRun } from '#runs/replay/code-of.ts';
export { RunSaver } from '#runs/saves/run-saver.ts';
export { DailyResult } from '../result/DailyResult';
export { judgeFinish } from './judge-finish';
export { LevelOutcome } from '../result/LevelOutcome';
export { rebuild, recordingOf } from './rebuild';
export { loadRace } from './load-race';
export { RaceVerdict } from '../result/RaceVerdict';
export { ReplayButtons } from '../result/ReplayButtons';
export { VisitorOffer } from '../result/VisitorOffer';
