import type { ReactNode } from 'react';

export const SIDE_NAMES = ['Default', 'Edited'];

/** The head of a table with a column for the defaults and, if there are two sides, for the edits. */
export function SidesHead({ title, sides }: { title: string; sides: number }): ReactNode {
  return (
    <thead>
      <tr>
        {[title, ...SIDE_NAMES.slice(0, sides)].map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
