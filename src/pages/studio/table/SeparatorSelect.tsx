import type { ReactNode } from 'react';
import { Select } from '#ui/Select.tsx';
import { SEPARATORS, type Separator } from './read-table';

const NAMES: Readonly<Record<Separator, string>> = {
  mark: 'Colon, dash, = or brackets',
  '\t': 'Tab',
  ';': 'Semicolon',
  ',': 'Comma',
  '|': 'Vertical bar',
  none: 'None: a plain list',
};
const OPTIONS = SEPARATORS.map((value) => ({ value, label: NAMES[value] }));

interface SeparatorSelectProps {
  value: Separator;
  onChange: (separator: Separator) => void;
}

export function SeparatorSelect(props: SeparatorSelectProps): ReactNode {
  return <Select label="Separator" options={OPTIONS} {...props} />;
}
