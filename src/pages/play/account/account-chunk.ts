// The chunk that the play page loads for a signed-in player, and never for a visitor.
export { recordFinish } from '../../../account/storage/record-finish';
export { saveReplay } from '../../../account/storage/replays';
export { BestReadout, StatsPanel } from './PlayerStats';
export { Rewards } from './Rewards';
