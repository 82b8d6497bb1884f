// The chunk that the play page loads for a signed-in player, and never for a visitor.
export { keepBestReplay, recordFinish } from '../../../account/storage/record-finish';
export { keepAccount } from '../../../account/storage/sign-in';
export { BestReadout, StatsPanel } from './PlayerStats';
export { Rewards } from './Rewards';
