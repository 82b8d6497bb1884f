// The chunk that the play page loads for More ways to play, and for a level that is played alone.
export { choosableLevels } from '../levels/choosable-levels';
export { LevelLock } from '../levels/LevelLock';
export { LevelNote } from '../levels/LevelNote';
export { WaysDialog } from './WaysDialog';
