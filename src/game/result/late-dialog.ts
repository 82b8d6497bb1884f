import { lateComponent } from '#lib/late.ts';

/** Not in a cold link's download. The page fetches it once the game has loaded. */
export const FinishDialog = lateComponent(
  async () => (await import('./FinishDialog')).FinishDialog,
);
