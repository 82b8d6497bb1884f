// The chunk that the play page loads for a signed-in player, and never for a visitor.
export { keepBestReplay, recordFinish, recordVerdict } from '#account/storage/record-finish.ts';
export { keepAccount } from '#account/storage/sign-in.ts';
export { BestReadout, MedalWon, StatsPanel } from './PlayerStats';
export { Rewards } from '../result/Rewards';
