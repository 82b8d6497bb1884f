/** A button of the standard gamepad layout. The left stick doubles as the four directions. */
export type PadButton = 'up' | 'down' | 'left' | 'right' | 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb';

export interface ActionSpec {
  /** The name that the scene, the bot and the input log use. */
  readonly id: string;
  readonly label: string;
  /** Actions with one group share a line of How to Play, such as "Steer". */
  readonly group?: string;
  /** Key positions (`KeyboardEvent.code`), or `letter:a` to follow the typed letter. */
  readonly keys: readonly string[];
  readonly pad?: PadButton;
  /** Whose action this is when two play at once. */
  readonly player?: 1 | 2;
  /** A pointer axis that lets go when this action is pressed, so keys can take over from a drag. */
  readonly releases?: string;
  /**
   * While both are held only the newer counts, and the older comes back as a new press. For
   * actions that are read with `held`: a game that moves once for each press needs none.
   */
  readonly opposite?: string;
  /** A mouse button that holds it, while the main one does what a finger does. */
  readonly mouse?: 'right' | 'middle';
}

export type ButtonIcon =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'fire'
  | 'rotate-left'
  | 'rotate-right'
  | 'rotate-half'
  | 'drop'
  | 'swap'
  | 'undo';

/** A button that the page shows on touch screens, and always in a turn-based game. It can be held. */
export interface TouchButton {
  readonly action: string;
  readonly icon: ButtonIcon;
  /** Puts it among the arrows, in the place of one that the game lacks. */
  readonly place?: Direction;
}

export interface Controls {
  readonly actions: readonly ActionSpec[];
  /** The pointer coordinates that the scene reads. Only these are logged. */
  readonly axes?: readonly string[];
  /** How to play by touch. The first three lines are also shown in the menu. */
  readonly touch: readonly { readonly gesture: string; readonly does: string }[];
  readonly buttons?: readonly TouchButton[];
  /** Offers an on-screen pad for the actions up, down, left and right. */
  readonly optionalPad?: boolean;
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const DIRECTION_KEYS: Readonly<Record<Direction, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};

const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

/** The usual arrow, WASD and gamepad bindings for some or all of the four directions. */
export function directionActions(
  group: string,
  directions: readonly Direction[] = ['up', 'left', 'down', 'right'],
  releases?: string,
): ActionSpec[] {
  return directions.map((id) => ({
    id,
    label: `${group} ${id}`,
    group,
    keys: DIRECTION_KEYS[id],
    pad: id,
    releases,
    opposite: releases && OPPOSITES[id],
  }));
}
