// A page's first Intl formatter loads the locale data, so none is made ahead of need.
export const formatNumber = (value: number): string => value.toLocaleString('en');

/** Such as "1 play" or "1,200 plays". */
export const counted = (value: number, noun: string): string =>
  `${formatNumber(value)} ${noun}${value === 1 ? '' : 's'}`;

/** Such as "312K". */
export const formatCompact = (value: number): string =>
  value.toLocaleString('en', { notation: 'compact', maximumFractionDigits: 1 });
