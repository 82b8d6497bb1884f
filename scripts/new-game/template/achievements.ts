// Goals, measured on each finished run. A name must be unique across the portal.
import type { Achievement } from '../../../scenes/kit/contract/achievement';

export default [
  {
    id: 'potful',
    name: 'New Game: A Potful',
    description: 'Catch 20 stars in one run of New Game.',
    over: 'best',
    goal: 20,
    measure: ({ score }) => score,
  },
  {
    id: 'galaxy',
    name: 'New Game: A Galaxy',
    description: 'Catch 200 stars in all in New Game.',
    over: 'total',
    goal: 200,
    measure: ({ score }) => score,
  },
] satisfies Achievement[];
