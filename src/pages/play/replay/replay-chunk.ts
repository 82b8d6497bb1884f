// The chunk that the play page loads once the game is on screen, or at once for a race.
export { codeOfRun } from '#runs/replay/code-of.ts';
export { RunSaver } from '#runs/saves/run-saver.ts';
export { DailyResult } from '../daily/DailyResult';
export { judgeFinish } from '../run/judge-finish';
export { LevelOutcome } from '../levels/LevelOutcome';
export { rebuild, recordingOf } from '../run/rebuild';
export { loadRace } from './load-race';
export { RaceVerdict } from './RaceVerdict';
export { ReplayButtons } from './ReplayButtons';
export { VisitorOffer } from './VisitorOffer';
