import type { ReactNode } from 'react';
import { Facts } from './Facts';
import { formatNumber } from '#lib/format-number.ts';

interface FiguresProps {
  /** By label, in order. */
  of: Readonly<Record<string, number | string>>;
  className?: string;
}

export function Figures({ of, className }: FiguresProps): ReactNode {
  const rows = Object.entries(of).map(
    ([label, value]) => [label, typeof value === 'number' ? formatNumber(value) : value] as const,
  );
  return <Facts rows={rows} className={className} />;
}
