import type { ModeId, Options } from '../../scenes/kit/contract/entry';
import type { TuningValues } from '../../scenes/kit/tuning/schema';
import type { Day } from '../lib/days';
import type { Race } from './race';

/** The kind of run that the address and the player's choices ask for. */
export interface RunRequest {
  readonly mode: ModeId;
  readonly options: Options;
  /** Chosen by a link. With none, each run gets a seed of its own, or the day's. */
  readonly seed?: string;
  /** Checked values in place of the game's own. Such a run counts for nothing. */
  readonly tuning?: TuningValues;
  /** Today, if this is today's challenge. */
  readonly daily?: Day;
  readonly race?: Race;
  /** A challenge sets the mode, and every option that is not a matter of comfort. */
  readonly locked?: boolean;
  /** The link needs more than its address, and that has not come yet. No run is built. */
  readonly pending?: boolean;
}
