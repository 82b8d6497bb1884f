import type { ReactNode } from 'react';

/** The head of a table with a column for each side of a playtest. */
export function SidesHead(props: { title: string; names: readonly string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {[props.title, ...props.names].map((name, column) => (
          <th key={column} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
