// The chunk that the play page loads for a level that is played alone.
export { choosableLevels } from './choosable-levels';
export { LevelLock } from './LevelLock';
export { LevelNote } from './LevelNote';
