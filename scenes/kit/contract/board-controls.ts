import { directionActions, type ActionSpec } from './controls';

/** The actions of a game played with a `BoardCursor`. `pick` says what picking a cell does. */
export function boardActions(pick: string): ActionSpec[] {
  return [
    ...directionActions('Move'),
    { id: 'pick', label: pick, keys: ['Space', 'Enter'], pad: 'a' },
    { id: 'read', label: 'Recap (screen readers)', keys: ['KeyR'], pad: 'y' },
  ];
}
